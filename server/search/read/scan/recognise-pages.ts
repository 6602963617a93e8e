import { withPdf } from '../pdf/open-pdf.ts';
import { drawPage } from './draw-page.ts';
import { Engine } from './engine.ts';
import { inkOf } from './ink.ts';
import { languageOf } from './language.ts';
import { boxOf, marksOf, type Box } from './marks.ts';
import type { Picture } from './picture.ts';
import { inReadingOrder, type ReadLine } from './reading-order.ts';
import { sharpen } from './sharpen.ts';
import { straighten, upsideDown } from './straighten.ts';
import { textLinesOf } from './text-lines.ts';
import { writingAngleOf } from './writing-angle.ts';

interface Strip extends Box {
  picture: Picture;
}

/** Starting it takes as long as half a page, so the reader's process keeps it for the next scan. */
const engine = new Engine();

const SURE = 78;
/** Below this a line is the grain of a table, a portrait or an icon. */
const LEGIBLE = 35;
const TRIAL_LINES = 5;
/** The lead in common words that changes the language. Part of a page may be one foreign title. */
const LEAD = { partOfPage: 4, wholePage: 2 };

function stripsOf(page: Picture): Strip[] {
  const ink = inkOf(page);
  const marks = marksOf(ink);
  const angle = writingAngleOf(marks);
  const lines = textLinesOf(marks.map((mark) => boxOf(mark, angle)));
  return lines.map((line) => ({ ...line, picture: sharpen(straighten(ink, angle, line)) }));
}

const turned = ({ left, right, top, bottom, sign, picture }: Strip): Strip => ({
  left: -right,
  right: -left,
  top: -bottom,
  bottom: -top,
  sign,
  picture: upsideDown(picture),
});

/** The longest lines are tried both ways up, until one way is clearly the better. */
async function upright(strips: Strip[]): Promise<Strip[]> {
  let lead = 0;
  for (const { picture } of strips.slice(0, TRIAL_LINES)) {
    const { confidence } = await engine.read(picture);
    if (confidence > SURE) return strips;
    lead += confidence - (await engine.read(upsideDown(picture))).confidence;
    if (Math.abs(lead) > SURE / 2) break;
  }
  return lead < 0 ? strips.map(turned) : strips;
}

/** A doubtful line gets a second try, sharper still. */
async function readLine(picture: Picture) {
  const first = await engine.read(picture);
  if (first.confidence > SURE) return first;
  const second = await engine.read(sharpen(picture), first.text === '');
  return second.confidence > first.confidence ? second : first;
}

async function readStrips(strips: Strip[], goesOn: (soFar: string) => boolean) {
  const lines: ReadLine[] = [];
  for (const strip of strips) {
    if (!goesOn(lines.map(({ text }) => text).join('\n'))) break;
    const { text, confidence } = await readLine(strip.picture);
    const isWord = confidence > SURE ? /[\p{L}\p{N}]{2}|\p{L}[+#]/u : /[\p{L}\p{N}]{4}/u;
    if (confidence > LEGIBLE && isWord.test(text)) lines.push({ ...strip, text });
  }
  return inReadingOrder(lines);
}

/** A page in another language is begun again as soon as that is plain. */
async function recognise(page: Picture, hasTime: () => boolean): Promise<string> {
  const strips = await upright(stripsOf(page));
  const readIn = engine.language;
  const text = await readStrips(
    strips,
    (soFar) => hasTime() && languageOf(soFar, readIn, LEAD.partOfPage) === readIn,
  );
  const language = languageOf(text, readIn, LEAD.wholePage);
  if (language === readIn || !hasTime()) return text;
  await engine.switchTo(language);
  const better = await readStrips(strips, hasTime);
  return hasTime() || better.length > text.length ? better : text;
}

/** The text of these pages by their numbers, as far as there is time. A blank page starts no engine. */
export function recognisePages(bytes: Buffer, numbers: number[], hasTime: () => boolean) {
  return withPdf(bytes, { hasPictures: true }, async (pdf) => {
    const texts = new Map<number, string>();
    try {
      for (const number of numbers) {
        if (!hasTime()) break;
        texts.set(number, await recognise(await drawPage(await pdf.getPage(number)), hasTime));
      }
      return texts;
    } finally {
      if (engine.language !== 'eng') await engine.switchTo('eng');
    }
  });
}
