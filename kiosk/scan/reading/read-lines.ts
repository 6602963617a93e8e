import type { Picture } from '../picture/picture.ts';
import { cutStrip } from './cut-strip.ts';
import { textOf, type Engines, type Word } from './engines.ts';
import type { Line } from './find-lines.ts';
import { fold } from './spelling.ts';
import { spotEmail, spotPhone } from './spot.ts';

export interface ReadLine extends Line {
  words: Word[];
}

/** How many lines more are read for a LinkedIn address, once an email and a phone have been seen. */
const LINES_BEYOND = 5;
const REFEREES =
  /^(professional|personal|academic|work|character)?(referees?|references?|referenzen|referenz|referencias?)/;
const SOMEONE_ELSE =
  /\b(referee|reference|referenz|supervisor|emergency|betreuer|ansprechpartner)\w*( contact)? ?:/i;

export const sharesColumn = (a: Line, b: Line) => a.left < b.right && b.left < a.right;

/** Leaves out what stands under a heading such as "References", or is labelled as someone else's. */
export function applicantsOwn(lines: ReadLine[]): ReadLine[] {
  const headings = lines.filter(
    ({ words }) =>
      (words.length < 4 && REFEREES.test(fold(textOf(words)))) || SOMEONE_ELSE.test(textOf(words)),
  );
  return lines.filter((line) =>
    headings.every(
      (heading) => line.middle < heading.middle - heading.height / 2 || line.right < heading.left,
    ),
  );
}

/** Reads from the top down, and no further than the contact details: the server reads the rest. */
export function readLines(photo: Picture, lines: Line[], engines: Engines): ReadLine[] {
  const read: ReadLine[] = [];
  const widest = Math.max(...lines.map(({ left, right }) => right - left));
  let beyond = 0;
  for (const line of lines) {
    const hasBoth = [spotEmail, spotPhone].every((spot) => read.some(({ words }) => spot(words)));
    if (hasBoth && ++beyond > LINES_BEYOND) break;
    // By then a line that runs right across is prose, and the dearest to read.
    if (hasBoth && line.right - line.left > Math.max(widest * 0.8, line.height * 25)) continue;
    read.push({ ...line, words: engines.tesseract(cutStrip(photo, line), 'eng') });
  }
  return applicantsOwn(read);
}

/** The next line in the same column, below or above, if it is close enough to carry this one on. */
export function neighbour(lines: ReadLine[], line: Line, way: 1 | -1): ReadLine | undefined {
  return lines.find((other) => {
    const step = (way * (other.middle - line.middle)) / line.height;
    return step > 0.5 && step < 1.6 && sharesColumn(line, other);
  });
}
