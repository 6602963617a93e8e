import type { Glyph } from './pen.ts';

// In ems.
const MIN_SPACE = 0.12;
const MAX_LETTER_SPACING = 0.8;
const MAX_BASELINE_SHIFT = 0.6;
const MAX_STEP_BACK = 1;

const RIGHT_TO_LEFT = /(?=\p{L})[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}]/u;
const LIGATURES_AND_SHAPED_FORMS = /[\ufb00-\ufdff\ufe70-\ufefc]/g;

const isSpace = ({ text }: Glyph) => /^\s+$/.test(text);
const isRightToLeft = ({ text }: Glyph) => RIGHT_TO_LEFT.test(text);

/** Neighbours stay in one group while `belong` holds for them. */
function groupWhile(glyphs: Glyph[], belong: (last: Glyph, next: Glyph) => boolean): Glyph[][] {
  const groups: Glyph[][] = [];
  for (const glyph of glyphs) {
    const group = groups.at(-1);
    const last = group?.at(-1);
    if (group && last && belong(last, glyph)) group.push(glyph);
    else groups.push([glyph]);
  }
  return groups;
}

/** A mark may be drawn anywhere around its letter. Bold is sometimes faked by drawing twice. */
function wholeLetters(glyphs: Glyph[]): Glyph[] {
  const letters: Glyph[] = [];
  for (const glyph of glyphs) {
    const last = letters.at(-1);
    const shift = last && Math.hypot(glyph.start - last.start, glyph.baseline - last.baseline);
    const isRepeat = glyph.text === last?.text && Number(shift) < glyph.em / 20;
    if (last && /^[\p{Mn}\0]*$/u.test(glyph.text) && glyph.end - glyph.start < glyph.em / 20) {
      last.text += glyph.text;
    } else if (!isRepeat) letters.push({ ...glyph });
  }
  return letters;
}

/** The usual gap between the letters of a run, which is not 0 where they are spaced out. */
function letterSpacingOf(run: Glyph[]): number {
  const gaps = run.flatMap((glyph, at) => {
    const last = run[at - 1];
    return last && /^\p{L}{2}$/u.test(last.text + glyph.text)
      ? (glyph.start - last.end) / glyph.em
      : [];
  });
  const usual = gaps.length < 2 ? 0 : (gaps.sort((a, b) => a - b)[(gaps.length - 1) >> 1] ?? 0);
  return usual > 0 && usual < MAX_LETTER_SPACING ? usual : 0;
}

/** A space is a character or, as in TeX, only a gap. */
function withSpaces(line: Glyph[]): string[] {
  let last: Glyph | undefined;
  return groupWhile(line, (a, b) => Math.abs(a.em - b.em) < a.em / 50).flatMap((run) => {
    const minGap = letterSpacingOf(run) + MIN_SPACE;
    return run.flatMap((glyph) => {
      const isApart = last && !isSpace(last) && glyph.start - last.end > minGap * glyph.em;
      // TeX steps back to put an accent over a letter.
      last = { ...glyph, end: Math.max(glyph.end, last?.end ?? -Infinity) };
      return isApart ? [' ', glyph.text] : glyph.text;
    });
  });
}

/** From the order on the page to that of reading, in which numbers and Latin words stay as they are. */
function inReadingOrder(letters: string[]): string[] {
  const directionOf = (text: string) =>
    RIGHT_TO_LEFT.test(text) ? 'r' : /[\p{L}\p{N}]/u.test(text) ? 'l' : ' ';
  const count = (direction: string) =>
    letters.filter((text) => directionOf(text) === direction).length;
  const isMostlyReversed = count('r') > count('l');
  const ordered = isMostlyReversed ? letters.toReversed() : [...letters];
  const against = isMostlyReversed ? /l(?:[l ]*l)?/g : /r(?:[r ]*r)?/g;
  for (const { 0: run, index } of ordered.map(directionOf).join('').matchAll(against)) {
    ordered.splice(index, run.length, ...ordered.slice(index, index + run.length).reverse());
  }
  return ordered;
}

function linesOf(row: Glyph[]): string[][] {
  // Programs draw such scripts in every order, so only the places can be trusted.
  if (row.some(isRightToLeft)) {
    return [inReadingOrder(withSpaces(row.toSorted((a, b) => a.start - b.start)))];
  }
  return groupWhile(row, (a, b) => b.start > a.start - MAX_STEP_BACK * a.em).map(withSpaces);
}

/** Lines come in the order that they were drawn, which keeps the text of a column together. */
export function textOf(glyphs: Glyph[]): string {
  const shareBaseline = (a: Glyph, b: Glyph) =>
    a.degrees === b.degrees &&
    Math.abs(a.baseline - b.baseline) < MAX_BASELINE_SHIFT * Math.max(a.em, b.em);
  return groupWhile(wholeLetters(glyphs), shareBaseline)
    .flatMap(linesOf)
    .map((letters) => letters.join(''))
    .join('\n')
    .replace(LIGATURES_AND_SHAPED_FORMS, (form) => form.normalize('NFKC'));
}
