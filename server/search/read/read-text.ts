import type { CvFormat } from '../../contract/cv/detect-format.ts';
import { storable } from '../../contract/typed-text.ts';
import { readDoc } from './doc.ts';
import { readHtml, readMhtml } from './html.ts';
import { readPdf } from './pdf.ts';
import { MAX_TEXT_LENGTH, Unreadable, type CvFile, type Reading } from './reading.ts';
import { readRtf } from './rtf.ts';
import { readDocx, readWordXml } from './word-xml.ts';

const READERS: Record<CvFormat, (bytes: Buffer) => string | Promise<string>> = {
  pdf: readPdf,
  docx: readDocx,
  'locked-docx': () => Promise.reject(new Unreadable('locked')),
  doc: readDoc,
  rtf: readRtf,
  html: readHtml,
  mhtml: readMhtml,
  'word-xml': readWordXml,
};

function tidy(text: string): string {
  const plain = text
    .replace(/\r\n?|[\v\f\u2028\u2029]/g, '\n')
    .replaceAll('\0', '')
    // Bullets from symbol fonts come as private-use characters.
    .replace(/(?:(?!\n)[\s\p{Cc}\p{Co}])+/gu, ' ')
    .replace(/ ?\n ?/g, '\n')
    .replace(/\n{3,}/g, '\n\n');
  return storable(plain.trim().slice(0, MAX_TEXT_LENGTH));
}

/** Parses what a stranger sent, with no limit of its own: the server calls it through `CvReader`. */
export async function readText({ format, bytes }: CvFile): Promise<Reading> {
  try {
    const text = tidy(await READERS[format](bytes));
    return /[\p{L}\p{N}]/u.test(text) ? { text, problem: null } : { text: '', problem: 'no-text' };
  } catch (error) {
    return { text: '', problem: error instanceof Unreadable ? error.problem : 'damaged' };
  }
}
