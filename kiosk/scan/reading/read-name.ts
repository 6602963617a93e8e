import type { Picture } from '../picture/picture.ts';
import { distance } from '../picture/quad.ts';
import { cutStrip } from './cut-strip.ts';
import { textOf, type Engines, type Language, type Word } from './engines.ts';
import { partOf, type Line } from './find-lines.ts';
import { neighbour, type ReadLine } from './read-lines.ts';
import { best, editDistance, fold } from './spelling.ts';

const HEADING =
  /^(curricul|lebenslau|resume$|cv$|hojadevida|profil|perfil|contact|kontakt|summary|experienc|education|skills|personal|personliche|berufs)/;
const LABEL = /^(full)?(name|nom|nombre)$/;
const TELLING_WORDS = {
  deu: /\b(lebenslauf|anschrift|telefon|und|mit|berufserfahrung|\w+stra\we)\b/gi,
  fra: /\b(et|des|dans|expérience|téléphone|compétences)\b/gi,
  spa: /\b(y|con|perfil|experiencia|teléfono|correo)\b/gi,
};

/** The lines that hold the name: the one labelled so, or else the largest print near the top. */
export function spotName(lines: ReadLine[], addresses: string): Line[] {
  for (const line of lines) {
    const [label, next] = line.words;
    if (!label || !LABEL.test(fold(label.text))) continue;
    if (next) return [partOf(line, (label.to + next.from) / 2, 1)];
    const toTheRight = lines.filter(({ left }) => left > (line.left + line.right) / 2);
    const beside = best(toTheRight, (it) => -distance(line.locate(1, 0.5), it.locate(0, 0.5)));
    if (beside) return [beside];
  }
  const candidates = lines.slice(0, 12).filter(({ words }) => {
    const text = textOf(words);
    return fold(text).length > 2 && !/[@/:]|\d\d/.test(text) && !HEADING.test(fold(text));
  });
  const isInAddress = ({ text }: Word) => fold(text).length > 3 && addresses.includes(fold(text));
  const name = best(candidates, (line) => line.height * (line.words.some(isInAddress) ? 1.4 : 1));
  return name ? withOtherParts(name, candidates) : [];
}

/** Widely spaced words are found as lines side by side, and a first name may stand above the surname. */
function withOtherParts(name: ReadLine, candidates: ReadLine[]): Line[] {
  if (name.words.length > 2) return [name];
  const isAsLarge = (line: Line, share = 0.85) => line.height > name.height * share;
  const row = candidates.filter(
    (line) =>
      isAsLarge(line) &&
      Math.abs(line.middle - name.middle) < name.height / 3 &&
      Math.max(line.left - name.right, name.left - line.right) < name.height,
  );
  if (row.length > 1) return row.toSorted((a, b) => a.left - b.left);
  const [above, below] = [neighbour(candidates, name, -1), neighbour(candidates, name, 1)];
  // A short word's height is measured badly, and a job title stands below a name, not above it.
  const isFirstName =
    above && isAsLarge(above, above.words.length + name.words.length > 2 ? 0.85 : 0.65);
  return [...(isFirstName ? [above] : []), name, ...(below && isAsLarge(below) ? [below] : [])];
}

/** Puts right a letter or two of a word from the nearest spelling in `evidence`, and keeps its accents. */
export function respell(word: string, evidence: string[]): string {
  const plain = fold(word);
  const spellings = evidence.flatMap((text) =>
    Array.from(text, (_, at) => text.slice(at, at + plain.length)),
  );
  const sameLength = spellings.filter(({ length }) => length === plain.length);
  const nearest = best(sameLength, (spelling) => -editDistance(spelling, plain));
  if (!nearest || editDistance(nearest, plain) > Math.min(2, plain.length / 4)) return word;
  let at = 0;
  return word.replace(/./g, (letter) => {
    const right = nearest.slice(at, (at += fold(letter).length));
    if (right === fold(letter)) return letter;
    return letter === letter.toLowerCase() ? right : right.toUpperCase();
  });
}

/** Capitals throughout are the heading's style, not the name's. */
export function capitalise(word: string): string {
  const isShouted = word.replace(/\P{Lu}/gu, '').length > word.length * 0.6;
  if (isShouted) return word.toLowerCase().replace(/(^|[-'’])\p{L}/gu, (it) => it.toUpperCase());
  // A name begins with a capital. I is misread as l, and Ł, which neither engine knows, as t.
  return word.replace(/^l(?=l)/, 'I').replace(/^t(?=.{4})/, 'Ł');
}

/** Each of Tesseract's languages knows its own accents; Paddle and the addresses know the letters. */
export async function readName(
  photo: Picture,
  lines: ReadLine[],
  engines: Engines,
  addresses: string[],
) {
  const page = lines.map(({ words }) => textOf(words)).join(' ');
  const languages = Object.keys(TELLING_WORDS) as (keyof typeof TELLING_WORDS)[];
  const isSpoken = (language: Language) =>
    language !== 'eng' && page.search(TELLING_WORDS[language]) >= 0;
  const names: string[] = [];
  for (const line of spotName(lines, addresses.map(fold).join(' '))) {
    const roomy = {
      ...line,
      height: line.height * 1.2,
      locate: (x: number, y: number) => line.locate(x, y * 1.2 - 0.12),
    };
    const strip = cutStrip(photo, roomy);
    const paddled = fold(textOf(await engines.paddle(cutStrip(photo, line, 1.2))));
    const evidence = [paddled, ...addresses.map(fold)];
    const readings = languages.map((language) =>
      engines
        .tesseract(strip, language)
        .filter(({ text }) => fold(text))
        .map((word) => ({ ...word, language })),
    );
    const merit = ({ text, confidence, language }: Word & { language: Language }) =>
      confidence +
      2 * Number(evidence.some((spelling) => spelling.includes(fold(text)))) +
      0.5 * Number(isSpoken(language)) +
      // An accent is missed far more often than it is imagined.
      0.3 * Number(/[À-ÿ]/.test(text));
    const frame = best(readings, (words) => Math.min(...words.map(merit), words.length && 9)) ?? [];
    for (const index of frame.keys()) {
      const rivals = readings.flatMap(
        (words) => (words.length === frame.length && words[index]) || [],
      );
      const word = best(rivals, merit)?.text.replace(/[^\p{L}.'’-]/gu, '') ?? '';
      names.push(capitalise(respell(word, evidence)));
    }
  }
  return names.join(' ').trim();
}
