import type { CvFormat } from '../../contract/cv/detect-format.ts';
import { storable } from '../../contract/typed-text.ts';
import { readDoc } from './doc.ts';
import { readHtml, readMhtml } from './html.ts';
import { MAX_TEXT_LENGTH, Unreadable } from './reading.ts';
import type { CvFile, Effort, Found, Reading } from './reading.ts';
import { readRtf } from './rtf.ts';
import { readDocx, readWordXml } from './word-xml.ts';

type Reader = (bytes: Buffer, effort: Effort) => string | Promise<string | Found>;

const READERS: Record<CvFormat, Reader> = {
  // Loaded late, because pdf.js is large.
  pdf: async (bytes, effort) => (await import('./pdf/read-pdf.ts')).readPdf(bytes, effort),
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
export async function readText({ format, bytes }: CvFile, effort: Effort = {}): Promise<Reading> {
  try {
    const result = await READERS[format](bytes, effort);
    const found: Found = typeof result === 'string' ? { text: result } : result;
    const text = tidy(found.text);
    if (found.awaitsRecognition) return { text, problem: 'waiting' };
    if (!/[\p{L}\p{N}]/u.test(text)) return { text: '', problem: 'no-text' };
    return { text, problem: null, isRecognised: found.isRecognised };
  } catch (error) {
    return { text: '', problem: error instanceof Unreadable ? error.problem : 'damaged' };
  }
}
