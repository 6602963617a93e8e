import type { Box } from './marks.ts';

export interface ReadLine extends Box {
  text: string;
}

/** Fewer lines beside a gap are dates or labels, which belong to the rows that they stand in. */
const MIN_COLUMN_LINES = 5;

/** Parts the lines wherever a gap runs through all of them, and gives each gap's width. */
function cut(lines: ReadLine[], from: 'left' | 'top', to: 'right' | 'bottom') {
  const sorted = lines.toSorted((a, b) => a[from] - b[from]);
  let reach = Infinity;
  return sorted.flatMap((line, at) => {
    const gap = line[from] - reach;
    reach = at === 0 ? line[to] : Math.max(reach, line[to]);
    return gap > 0 ? { gap, parts: [sorted.slice(0, at), sorted.slice(at)] } : [];
  });
}

const isProse = (lines: ReadLine[]) =>
  lines.filter(({ text }) => !/\d{4}/.test(text)).length >= MIN_COLUMN_LINES;

/** Column by column, and in each from the top. */
export function inReadingOrder(lines: ReadLine[]): string {
  const columns = cut(lines, 'left', 'right').find(({ parts }) => parts.every(isProse));
  const [rows] = cut(lines, 'top', 'bottom').sort((a, b) => b.gap - a.gap);
  const parts = (columns ?? rows)?.parts;
  if (parts) return parts.map(inReadingOrder).join('\n');
  const isBeside = (a: Box, b: Box) =>
    a.top < b.bottom && b.top < a.bottom && (a.right < b.left || b.right < a.left);
  return lines
    .toSorted((a, b) => (isBeside(a, b) ? a.left - b.left : a.top - b.top))
    .map(({ text }) => text)
    .join('\n');
}
