import { MAX_TEXT_LENGTH, type Effort, type Found } from '../reading.ts';
import { textOf } from './lines.ts';
import { withPdf } from './open-pdf.ts';
import { contentOf, type PageContent } from './page-content.ts';

const MAX_PAGES = 100;

/** A scan may have this many letters of real text: a scanner's stamp, or a job board's heading. */
const MAX_LETTERS_OF_SCAN = 300;
const MIN_PICTURE_SHARE = 0.15;
/** Text may also be drawn as outlines, or in a font that does not say what its letters are. */
const MIN_UNNAMED_MARKS = 100;

const countLetters = (text: string) => text.match(/[\p{L}\p{N}]/gu)?.length ?? 0;

function pageFrom({ glyphs, pictureShare, shapes, hasSpans }: PageContent) {
  const text = textOf(glyphs);
  const unnamed = shapes + (text.match(/(?!\s)[\p{Cc}\p{Co}]/gu)?.length ?? 0);
  const showsMore = pictureShare > MIN_PICTURE_SHARE || unnamed > MIN_UNNAMED_MARKS;
  return { text, hasSpans, isScan: showsMore && countLetters(text) < MAX_LETTERS_OF_SCAN };
}

const textLayerOf = (bytes: Uint8Array) =>
  withPdf(bytes, { hasPictures: false }, async (pdf) => {
    const pages = [];
    let length = 0;
    while (pages.length < Math.min(pdf.numPages, MAX_PAGES) && length < MAX_TEXT_LENGTH) {
      const page = pageFrom(await contentOf(await pdf.getPage(pages.length + 1)));
      length += page.text.length;
      pages.push(page);
    }
    return pages;
  });

async function pagesOf(bytes: Buffer) {
  const pages = await textLayerOf(bytes);
  if (!pages.some(({ hasSpans }) => hasSpans)) return pages;
  // Loaded late, because pdf-lib is large.
  const exposed = await (await import('./actual-text.ts')).exposeActualText(bytes);
  return exposed ? textLayerOf(exposed).catch(() => pages) : pages;
}

export async function readPdf(bytes: Buffer, { recognitionMs }: Effort): Promise<Found> {
  const started = process.cpuUsage();
  const pages = await pagesOf(bytes);
  const scans = pages.flatMap(({ isScan }, at) => (isScan ? at + 1 : []));
  const texts = pages.map(({ text }) => text);
  if (scans.length === 0 || !recognitionMs) {
    return { text: texts.join('\n\n'), awaitsRecognition: scans.length > 0 };
  }

  const { recognisePages } = await import('../scan/recognise-pages.ts');
  const recognised = await recognisePages(bytes, scans, () => {
    const { user, system } = process.cpuUsage(started);
    return (user + system) / 1000 < recognitionMs;
  });
  let isRecognised = false;
  for (const [number, text] of recognised) {
    const layer = texts[number - 1] ?? '';
    // A short page on a coloured ground looks like a scan, but then nothing more is seen on it.
    if (countLetters(text) < 1.2 * countLetters(layer) + 10) continue;
    texts[number - 1] = `${layer}\n${text}`;
    isRecognised = true;
  }
  return { text: texts.join('\n\n'), isRecognised };
}
