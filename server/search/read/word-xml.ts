// No library will do: mammoth leaves out headers and footers, word-extractor garbles characters
// that straddle its 4 kB reads of a .docx, and neither reads a document saved as Word XML.
import { decodeBuffer } from 'encoding-sniffer';
import { unzipSync } from 'fflate';
import { Parser } from 'htmlparser2';
import { MEGABYTE } from '../../contract/format-size.ts';
import { readHtml, readMhtml } from './html.ts';
import { Unreadable } from './reading.ts';
import { readRtf } from './rtf.ts';

/** CV templates keep the name and address in a header, and Word Online writes document2.xml. */
const TEXT_PART = /^word[/\\](?:document|header|footer|footnotes|endnotes)\d*\.xml$/i;
/** Converters and job boards wrap a whole document in a .docx, as an "altChunk" that Word unpacks. */
const EMBEDDED_PART = /\.(?:x?html?|mht(?:ml)?|rtf)$|chunk[^/\\]*\.(?:dat|txt)$/i;
const MAX_INFLATED_BYTES = 32 * MEGABYTE;

/** A text box's second copy, for old readers; a reading above kanji; text that has moved away. */
const SKIPPED = new Set(['Fallback', 'rt', 'moveFrom']);
const CHARACTERS = new Map([
  ['p', '\n'],
  ['br', '\n'],
  ['cr', '\n'],
  ['tab', '\t'],
  ['ptab', '\t'],
  ['sym', ' '],
  ['noBreakHyphen', '-'],
]);

const localName = (tag: string) => tag.slice(tag.indexOf(':') + 1);

/** One part of a .docx, or the whole of a document saved as Word XML. */
export function readWordXml(bytes: Buffer): string {
  let text = '';
  let skipDepth = 0;
  let isInText = false;
  const parser = new Parser(
    {
      onopentagname(tag) {
        const name = localName(tag);
        if (skipDepth > 0 || SKIPPED.has(name)) skipDepth++;
        else if (name === 'txbxContent') text += '\n';
        else isInText = name === 't';
      },
      ontext(piece) {
        if (isInText) text += piece;
      },
      onclosetag(tag) {
        isInText = false;
        if (skipDepth > 0) skipDepth--;
        else text += CHARACTERS.get(localName(tag)) ?? '';
      },
    },
    { xmlMode: true },
  );
  parser.end(decodeBuffer(bytes, { defaultEncoding: 'utf-8' }));
  return text;
}

function readPart(name: string, bytes: Buffer): string | Promise<string> {
  if (TEXT_PART.test(name)) return readWordXml(bytes);
  const opening = bytes.toString('latin1', 0, 200);
  if (opening.startsWith('{\\rtf')) return readRtf(bytes);
  return /^MIME-Version:/im.test(opening) || /\.mht/i.test(name)
    ? readMhtml(bytes)
    : readHtml(bytes);
}

export async function readDocx(bytes: Buffer): Promise<string> {
  let inflatedBytes = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!TEXT_PART.test(name) && !EMBEDDED_PART.test(name)) return false;
      inflatedBytes += originalSize;
      if (inflatedBytes > MAX_INFLATED_BYTES) throw new Unreadable('too-complex');
      return true;
    },
  });
  const place = (name: string) => (/header/i.test(name) ? 0 : /document/i.test(name) ? 1 : 2);
  const texts = Object.entries(parts)
    .toSorted(([one], [other]) => place(one) - place(other))
    .map(async ([name, part]) => readPart(name, Buffer.from(part)));
  return (await Promise.all(texts)).join('\n');
}
