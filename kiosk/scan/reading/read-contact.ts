import type { Picture } from '../picture/picture.ts';
import { cutStrip, pixelsHigh } from './cut-strip.ts';
import { confidenceOf, textOf, type Engines } from './engines.ts';
import { partOf, type Line } from './find-lines.ts';
import type { ReadLine } from './read-lines.ts';
import { fold, vote } from './spelling.ts';
import { digitsOf, KNOWN_ENDING, type Span } from './spot.ts';
import { tidyEmail, tidyLinkedin, tidyPhone } from './tidy.ts';

/** In a lower line a dot is about one pixel, and both engines lose the same ones. */
const LOWEST_TRUSTED_LINE = 17;

export interface Spotted {
  line: ReadLine;
  span: Span;
}

export interface Contact {
  text: string;
  isSure: boolean;
  place: Line;
}

/** Reaches halfway to the next words, and past the line's ends, which the detector may cut short. */
function placeOf({ line, span: [first, last] }: Spotted): Line {
  const margin = line.height / (line.right - line.left);
  const [from = 0, to = 1] = [line.words[first]?.from, line.words[last]?.to];
  const [before, after] = [line.words[first - 1]?.to, line.words[last + 1]?.from];
  return partOf(
    line,
    before === undefined ? from - margin : Math.max(from - margin, (before + from) / 2),
    after === undefined ? to + margin : Math.min(to + margin, (to + after) / 2),
  );
}

/** Paddle reads what Tesseract spotted. Where they differ, both try again at another width. */
async function reread(
  photo: Picture,
  spotted: Spotted,
  engines: Engines,
  key: (text: string) => string,
) {
  const place = placeOf(spotted);
  const paddle = async (stretch: number) =>
    (await engines.paddle(cutStrip(photo, place, stretch))).map(({ text }) => text).join('');
  const first = textOf(spotted.line.words.slice(spotted.span[0], spotted.span[1] + 1));
  const second = await paddle(1.3);
  if (key(first) === key(second)) {
    const isSure = pixelsHigh(place) >= LOWEST_TRUSTED_LINE;
    return { place, isSure, readings: [first] };
  }
  const again = textOf(engines.tesseract(cutStrip(photo, place, 1.25), 'eng'));
  return { place, isSure: false, readings: [second, await paddle(1.7), first, again] };
}

/** Beside a digit, l and 1 or o and 0 can fool both engines alike. */
const LOOKALIKE = /[a-z][01]|[lo]\d|\d[lo]|[01][a-z]/;

export async function readEmail(photo: Picture, spotted: Spotted, engines: Engines, name: string) {
  const bare = (text: string) => text.replace(/^.*:|[,;|]$/g, '').toLowerCase();
  const { place, isSure, readings } = await reread(photo, spotted, engines, bare);
  const parts = name.split(/[ -]/).map(fold);
  // Dots get lost far more often than they are imagined, and addresses are made of names.
  const likelihood = (email: string) =>
    2.5 * email.split('.').length + 2 * parts.filter((part) => email.includes(part)).length;
  const text = vote(
    readings.flatMap((reading) => tidyEmail(reading) ?? []),
    likelihood,
  );
  if (!text) return undefined;
  const isPlain = text === bare(readings[0] ?? '') && KNOWN_ENDING.test(text);
  return { text, place, isSure: isSure && isPlain && !LOOKALIKE.test(text) } satisfies Contact;
}

export async function readPhone(photo: Picture, spotted: Spotted, engines: Engines) {
  const { place, isSure, readings } = await reread(photo, spotted, engines, digitsOf);
  const phones = readings.flatMap((reading) => tidyPhone(reading) ?? []);
  const digits = vote(phones.map(digitsOf));
  // Tesseract's readings come last, and keep the spaces.
  const text = phones.findLast((phone) => digitsOf(phone) === digits);
  if (!text || !digits) return undefined;

  // Digits close by may belong to the number, and too many may begin with a postcode.
  const { words } = spotted.line;
  const [first, last] = spotted.span;
  const before = textOf(words.slice(Math.max(0, first - 2), first));
  const after = textOf(words.slice(last + 1, last + 3));
  const isApart = (text.startsWith('+') || !/\d\W*$/.test(before)) && !/^\W*\d/.test(after);
  const isPlain =
    digits === digitsOf(readings[0] ?? '') && (text.startsWith('+') || digits.length < 12);
  return { text, place, isSure: isSure && isApart && isPlain } satisfies Contact;
}

export async function readLinkedin(photo: Picture, spotted: Spotted, engines: Engines) {
  // Less hangs on this one, so a confident reading is spared the second opinion.
  const words = spotted.line.words.slice(spotted.span[0], spotted.span[1] + 1);
  const quick = tidyLinkedin(textOf(words));
  if (quick && confidenceOf(words) > 0.85) return quick;
  const key = (text: string) => tidyLinkedin(text) ?? text;
  const { readings } = await reread(photo, spotted, engines, key);
  return vote(readings.flatMap((reading) => tidyLinkedin(reading) ?? []));
}
