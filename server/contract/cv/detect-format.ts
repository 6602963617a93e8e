import { unzipSync } from 'fflate';
import { compoundFileRootNames } from './compound-file.ts';

/** What the bytes are, whatever the file is called. */
export type CvFormat =
  'pdf' | 'docx' | 'locked-docx' | 'doc' | 'rtf' | 'html' | 'mhtml' | 'word-xml';

const HEAD_BYTES = 4096;
/** PDF readers look this far for the header. */
const PDF_HEADER_WINDOW = 1024;
const MAX_ZIP_ENTRIES = 10_000;

const headOf = (bytes: Uint8Array, length: number) =>
  String.fromCharCode(...bytes.subarray(0, length));

/** Inflates nothing. A cut or damaged zip has no names. */
function zipEntryNames(bytes: Uint8Array): string[] {
  const names: string[] = [];
  try {
    unzipSync(bytes, {
      filter({ name }) {
        if (names.push(name) > MAX_ZIP_ENTRIES) throw new RangeError('Too many entries');
        return false;
      },
    });
    return names;
  } catch {
    return [];
  }
}

export function detectCvFormat(bytes: Uint8Array): CvFormat | null {
  // Nearly every CV begins so, and is spared the reading of the whole head.
  if (headOf(bytes, '%PDF-'.length) === '%PDF-') return 'pdf';
  const head = headOf(bytes, HEAD_BYTES);

  if (head.startsWith('PK\x03\x04')) {
    const isWord = zipEntryNames(bytes).some((name) => /^word[/\\][^/\\]+\.xml$/i.test(name));
    return isWord ? 'docx' : null;
  }
  if (head.startsWith('\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1')) {
    const names = compoundFileRootNames(bytes).map((name) => name.toLowerCase());
    if (names.includes('worddocument')) return 'doc';
    return names.includes('encryptedpackage') ? 'locked-docx' : null;
  }
  if (head.slice(0, PDF_HEADER_WINDOW + '%PDF-'.length).includes('%PDF-')) return 'pdf';
  return detectTextFormat(head);
}

function detectTextFormat(head: string): CvFormat | null {
  // Dropping the byte-order mark and the NULs makes UTF-16 markup readable too.
  const text = head
    .replace(/^(?:\xEF\xBB\xBF|\xFF\xFE|\xFE\xFF)/, '')
    .replaceAll('\0', '')
    .trimStart();
  if (text.startsWith('{\\rtf')) return 'rtf';
  if (text.startsWith('<')) {
    if (/progid="Word\.Document"|<w:wordDocument\b/.test(text)) return 'word-xml';
    const isHtml = /<(?:!doctype html|html|head|body|meta|div|table|p|h1)[\s>]/i.test(text);
    return isHtml ? 'html' : null;
  }
  const isWebArchive =
    /^MIME-Version:/im.test(text) && /^Content-Type:\s*multipart\/related/im.test(text);
  return isWebArchive ? 'mhtml' : null;
}
