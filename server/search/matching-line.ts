import type { Match } from '../contract/desk/search.ts';
import { fold } from '../records/fold.ts';
import { wordsFor } from './document.ts';
import { asStored, type Clause } from './parse-query.ts';
import type { Text } from './texts.ts';

const MAX_LINE_LENGTH = 160;
/** Few enough for the match to show in a narrow list. */
const WORDS_BEFORE = 3;

const squashed = (folded: string) => folded.replace(/[^\p{L}\p{N}\n]/gu, '');

/** Every text that matches a pattern holds its hint, once both have lost their spaces and signs. */
const hintsOf = (clauses: Clause[]) => clauses.flat().map((pattern) => squashed(asStored(pattern)));

function clausesMet(text: string, clauses: Clause[]): number {
  const words = ` ${wordsFor(fold(text))} `;
  return clauses.filter((clause) => clause.some((pattern) => words.includes(asStored(pattern))))
    .length;
}

/** Each line that may match. Where a phrase or a broken word runs on, it comes with the next line. */
function candidatesIn(text: string, hints: string[]): string[] {
  const lines = text.split('\n');
  const plain = squashed(fold(text)).split('\n');
  return plain.flatMap((line, at) => {
    const next = plain[at + 1] ?? '';
    const runsOn = hints.some(
      (hint) => (line + next).includes(hint) && !line.includes(hint) && !next.includes(hint),
    );
    const alone = hints.some((hint) => line.includes(hint)) ? [lines[at] ?? ''] : [];
    return runsOn ? [...alone, lines.slice(at, at + 2).join('\n')] : alone;
  });
}

/** From just before the first match: the latest start that loses nothing of what the line meets. */
function excerpt(line: string, clauses: Clause[], met: number): string {
  const pieces = line.match(/\S{1,24}\s*/gu) ?? [];
  let [kept, lost] = [0, pieces.length];
  while (lost - kept > 1) {
    const from = (kept + lost) >> 1;
    if (clausesMet(pieces.slice(from).join(''), clauses) === met) kept = from;
    else lost = from;
  }
  const from = kept > 2 * WORDS_BEFORE ? kept - WORDS_BEFORE : 0;
  const letters = Array.from(pieces.slice(from).join('').replace(/\s+/g, ' ').trim());
  const shown = letters.slice(0, MAX_LINE_LENGTH).join('');
  return `${from > 0 ? '… ' : ''}${shown}${letters.length > MAX_LINE_LENGTH ? '…' : ''}`;
}

/** The first line that meets the most of a query. Null if only the name or the like matched. */
export function matchingLine(texts: Text[], clauses: Clause[]): Match | null {
  const hints = hintsOf(clauses);
  let best: (Match & { met: number }) | undefined;
  for (const { source, text } of texts) {
    if (best?.met === clauses.length) break;
    for (const line of candidatesIn(text, hints)) {
      const met = clausesMet(line, clauses);
      if (met > (best?.met ?? 0)) best = { source, line, met };
      if (met === clauses.length) break;
    }
  }
  return best ? { source: best.source, line: excerpt(best.line, clauses, best.met) } : null;
}
