import { decodeBuffer } from 'encoding-sniffer';
import WordExtractor from 'word-extractor';
import { Unreadable } from './reading.ts';

const WORD_6 = 0xa5dc;
const WORD_97 = 0xa5ec;
const ENCRYPTED_FLAG = 0x0100;
const FIRST_SECTOR = 512;
/** Every stream of a compound file begins at a multiple of this. */
const ALIGNMENT = 64;

/** The file from Word's own header on, which no password encrypts. */
function findWordStream(bytes: Buffer): Buffer | undefined {
  for (let at = FIRST_SECTOR; at + ALIGNMENT <= bytes.length; at += ALIGNMENT) {
    const isHeader = [WORD_6, WORD_97].includes(bytes.readUInt16LE(at));
    const version = bytes.readUInt16LE(at + 2);
    if (isHeader && version >= 0x65 && version <= 0x112) return bytes.subarray(at);
  }
  return undefined;
}

export async function readDoc(bytes: Buffer): Promise<string> {
  const stream = findWordStream(bytes);
  if (stream && stream.readUInt16LE(0x0a) & ENCRYPTED_FLAG) throw new Unreadable('locked');
  // word-extractor starts at Word 97. Before that, the header points at one run of plain text.
  if (stream?.readUInt16LE(0) === WORD_6) {
    const text = stream.subarray(stream.readUInt32LE(0x18), stream.readUInt32LE(0x1c));
    return decodeBuffer(text, { userEncoding: 'windows-1252' });
  }
  const document = await new WordExtractor().extract(bytes);
  return [
    document.getHeaders(),
    document.getBody(),
    document.getTextboxes(),
    document.getFootnotes(),
    document.getEndnotes(),
  ].join('\n');
}
