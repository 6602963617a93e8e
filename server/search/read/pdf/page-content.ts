// pdf.js's own text content drops real spaces and guesses them from gaps, which breaks letter-spaced
// words, and it leaves out form fields. What it would draw has every character, in its place.
import { decodeBuffer } from 'encoding-sniffer';
import { getResolvedPDFJS } from 'unpdf';
import type { Page } from './open-pdf.ts';
import { IDENTITY, moved, multiply, NEW_PEN, write } from './pen.ts';
import type { Font, Glyph, Matrix, Pen, Shown } from './pen.ts';

const { OPS } = await getResolvedPDFJS();

export interface PageContent {
  glyphs: Glyph[];
  /** How much of the page its pictures cover. Pictures that overlap count twice. */
  pictureShare: number;
  shapes: number;
  /** Whether some of its text may be hidden in spans: see `exposeActualText`. */
  hasSpans: boolean;
}

/** A picture fills a square of one unit, so a unit of more square points than this is a picture's. */
const MIN_PICTURE_AREA = 2_000;

const newLine = (line: Matrix) => ({ line, text: line });

/** What each operator changes. */
const PEN_CHANGES: Record<number, (pen: Pen, ...args: never[]) => Partial<Pen>> = {
  [OPS.transform]: ({ page }, ...by: number[]) => ({ page: multiply(page, by) }),
  [OPS.paintFormXObjectBegin]: ({ page }, by: Matrix | null) => ({
    page: multiply(page, by ?? IDENTITY),
  }),
  [OPS.beginAnnotation]: (_pen, _id, _box, placing: Matrix, own: Matrix) => ({
    ...NEW_PEN,
    page: multiply(multiply(IDENTITY, placing), own),
  }),
  [OPS.beginText]: () => newLine(IDENTITY),
  [OPS.setTextMatrix]: (_, matrix: Matrix) => newLine(multiply(IDENTITY, matrix)),
  [OPS.moveText]: ({ line }, x: number, y: number) => newLine(moved(line, x, y)),
  [OPS.setLeadingMoveText]: ({ line }, x: number, y: number) => ({
    ...newLine(moved(line, x, y)),
    leading: -y,
  }),
  [OPS.nextLine]: ({ line, leading }) => newLine(moved(line, 0, -leading)),
  [OPS.setLeading]: (_, leading: number) => ({ leading }),
  [OPS.setCharSpacing]: (_, charSpacing: number) => ({ charSpacing }),
  [OPS.setWordSpacing]: (_, wordSpacing: number) => ({ wordSpacing }),
  [OPS.setHScale]: (_, percent: number) => ({ stretch: percent / 100 }),
};

const SAVES = new Set<number>([OPS.save, OPS.paintFormXObjectBegin]);
const RESTORES = new Set<number>([OPS.restore, OPS.paintFormXObjectEnd]);

/** pdf.js gives the string as its bytes, which begin with a mark if they are Unicode. */
const decodeActualText = (bytes: string) => decodeBuffer(Buffer.from(bytes, 'latin1'));

/** The glyphs from `from` on become one, which has the span's own text. */
function replaceSpan(glyphs: Glyph[], from: number, text: string) {
  const [first, ...rest] = glyphs.splice(from);
  if (!first) return;
  const onLine = rest.filter(({ baseline }) => Math.abs(baseline - first.baseline) < first.em);
  const end = onLine.reduce((last, glyph) => Math.max(last, glyph.end), first.end);
  glyphs.push({ ...first, text, end });
}

export async function contentOf(page: Page): Promise<PageContent> {
  const { fnArray, argsArray } = await page.getOperatorList();
  const { width, height } = page.getViewport({ scale: 1 });
  const content: PageContent = { glyphs: [], pictureShare: 0, shapes: 0, hasSpans: false };
  const saved: Pen[] = [];
  const spans: { from: number; text?: unknown }[] = [];
  let pen = { ...NEW_PEN };

  for (const [at, operator] of fnArray.entries()) {
    const args = (argsArray[at] ?? []) as unknown[];
    if (SAVES.has(operator)) saved.push({ ...pen });
    if (RESTORES.has(operator)) pen = saved.pop() ?? pen;
    Object.assign(pen, PEN_CHANGES[operator]?.(pen, ...(args as never[])));

    if (operator === OPS.setFont) {
      const [name, size] = args as [string, number];
      pen.font = await new Promise<Font>((resolve) => void page.commonObjs.get(name, resolve));
      pen.size = size;
    } else if (operator === OPS.showText) {
      for (const glyph of write(pen, args[0] as Shown, page.view)) content.glyphs.push(glyph);
    } else if (operator === OPS.beginMarkedContent || operator === OPS.beginMarkedContentProps) {
      spans.push({ from: content.glyphs.length, text: args[1] });
      content.hasSpans ||= args[0] === 'Span' && args[1] === undefined;
    } else if (operator === OPS.endMarkedContent) {
      const { from = 0, text } = spans.pop() ?? {};
      if (typeof text === 'string') replaceSpan(content.glyphs, from, decodeActualText(text));
    } else if (operator === OPS.constructPath) {
      content.shapes++;
    } else if (operator === OPS.transform) {
      const [a, b, c, d] = pen.page;
      const area = Math.abs(a * d - b * c);
      if (area > MIN_PICTURE_AREA) content.pictureShare += area / (width * height);
    }
  }
  return content;
}
