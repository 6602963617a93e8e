import { textOf, type Word } from './engines.ts';

/** Where a detail is in a line: its first and last word. */
export type Span = [first: number, last: number];

const SMALL_WORD = /^[a-z][a-z0-9._-]*$/;
const LABEL = /^(e|e-?mail|mail|at|me|correo|courriel|mél)$/;
/** Any two letters may be a country. */
export const KNOWN_ENDING = /\.(com|org|net|edu|gov|info|[a-z]{2})$/;

/** In blurred print Tesseract takes a dot for a space, and may miss the @ itself. */
export function spotEmail(words: Word[]): Span | undefined {
  const texts = words.map(({ text }) => text);
  let anchor = texts.findIndex((text) => text.includes('@') && text.length > 4);
  if (anchor < 0) anchor = texts.findIndex((text, n) => text === '@' && n > 0);
  if (anchor < 0 && !/www|http|\/|link/.test(textOf(words))) {
    anchor = texts.findIndex((text, n) =>
      /\w{9}[. ](com|org|net|edu)\b/.test(`${text} ${texts[n + 1]}`),
    );
  }
  if (anchor < 0) return undefined;
  let [first, last] = [anchor, anchor];
  const joins = (text = '') => SMALL_WORD.test(text) && !LABEL.test(text);
  if (texts[first]?.startsWith('@') && first > 0) first--;
  while (anchor - first < 2 && joins(texts[first - 1])) first--;
  while (last - anchor < 3 && /^\.?[a-z][a-z.-]+,?$/.test(texts[last + 1] ?? '')) {
    if (/[. ](com|org|net)$/.test(texts.slice(anchor, last + 1).join(' '))) break;
    last++;
  }
  return [first, last];
}

export const digitsOf = (text: string) => text.replace(/[^\d+]/g, '');

export function spotPhone(words: Word[]): Span | undefined {
  // "$" and "S" are how old-style fives are misread.
  const isPart = (n: number) =>
    /^(\D{0,9}:|\W)?[+(]*[\d$S][\d$S()./-]*,?$/.test(words[n]?.text ?? '');
  for (let first = 0; first < words.length; first++) {
    if (!isPart(first)) continue;
    let last = first;
    while (isPart(last + 1) && !words[last + 1]?.text.startsWith('+')) last++;
    const text = textOf(words.slice(first, last + 1));
    const isDates = /\b(19|20)\d\d\b.*\b(19|20)\d\d$/.test(text) && !text.startsWith('+');
    const isFax = /fax/i.test(`${words[first - 1]?.text} ${text}`);
    const digits = text.replace(/[^\d$S]/g, '').length;
    if (digits >= 9 && digits <= 16 && !isDates && !isFax) return [first, last];
    first = last;
  }
  return undefined;
}

export function spotLinkedin(words: Word[]): Span | undefined {
  const first = words.findIndex(({ text }) => /inked.n(?!:)/i.test(text));
  const last = words.findIndex(({ text }, n) => n >= first && text.includes('/'));
  return first >= 0 && last >= first && last <= first + 1 ? [first, last] : undefined;
}
