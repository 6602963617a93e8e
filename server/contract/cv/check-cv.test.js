import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeCompoundFile, makeDocx, makePdf, makeZip } from '../../../tests/support/documents.js';
import { MAX_CV_BYTES } from '../limits.ts';
import { checkCv } from './check-cv.ts';

const pdf = await makePdf();
const docx = makeDocx();
const doc = makeCompoundFile(['1Table', 'WordDocument']);
const text = (content, encoding) => Buffer.from(content, encoding);

test.each([
  ['a PDF', 'cv.pdf', pdf, 'pdf'],
  ['a name in capitals', 'CV.PDF', pdf, 'pdf'],
  [
    'a PDF with bytes before its header',
    'cv.pdf',
    Buffer.concat([text('\r\n'.repeat(400)), pdf]),
    'pdf',
  ],
  ['a .docx', 'cv.docx', docx, 'docx'],
  ["Word Online's .docx", 'cv.docx', makeDocx('CV', 'word/document2.xml'), 'docx'],
  ['a .docx named .doc', 'cv.doc', docx, 'docx'],
  [
    'a locked .docx',
    'cv.docx',
    makeCompoundFile(['EncryptionInfo', 'EncryptedPackage']),
    'locked-docx',
  ],
  ['a .doc', 'cv.doc', doc, 'doc'],
  [
    'a .doc that embeds a spreadsheet',
    'cv.doc',
    makeCompoundFile(['WordDocument', 'ObjectPool'], 'Workbook'),
    'doc',
  ],
  ['RTF saved as .doc', 'cv.doc', text('{\\rtf1 CV}'), 'rtf'],
  ['HTML with a byte-order mark', 'cv.doc', text('\ufeff\n<!DOCTYPE html><p>CV'), 'html'],
  ['HTML in UTF-16', 'cv.doc', text('\ufeff<html><p>CV', 'utf16le'), 'html'],
  [
    'a web archive',
    'cv.doc',
    text('MIME-Version: 1.0\r\nContent-Type: multipart/related;'),
    'mhtml',
  ],
  [
    'Word XML',
    'cv.doc',
    text('<?xml version="1.0"?><?mso-application progid="Word.Document"?>'),
    'word-xml',
  ],
])('%s is accepted', (_, name, bytes, format) => {
  expect(checkCv(name, bytes)).toEqual({ ok: true, format });
});

test.each([
  ['another extension', 'cv.pdf.exe', pdf, /must be a \.pdf/],
  ['an empty file', 'cv.pdf', text(''), /empty/],
  ['a saved web page named .pdf', 'cv.pdf', text('<html>Please sign in'), /its content/],
  ['a program', 'cv.doc', text('MZ\x90\0\x03'), /its content/],
  ['a spreadsheet', 'cv.docx', makeZip({ 'xl/workbook.xml': '' }), /its content/],
  [
    'a spreadsheet that embeds a .doc',
    'cv.doc',
    makeCompoundFile(['Workbook', 'MBD1'], 'WordDocument'),
    /its content/,
  ],
  ['a zip with a PDF in it', 'cv.pdf', makeZip({ '%PDF-': '' }), /its content/],
  ['half a .docx', 'cv.docx', docx.subarray(0, docx.length / 2), /its content/],
])('%s is refused', (_, name, bytes, message) => {
  expect(checkCv(name, bytes)).toEqual({
    ok: false,
    code: 'unsupported-cv',
    problem: expect.stringMatching(/^(wrongKind|empty|wrongContent)$/),
    message: expect.stringMatching(message),
  });
});

test('the limit is 20 MiB to the byte', () => {
  expect(checkCv('cv.pdf', Buffer.concat([pdf], MAX_CV_BYTES)).ok).toBe(true);
  expect(checkCv('cv.pdf', Buffer.concat([pdf], MAX_CV_BYTES + 1)).code).toBe('too-large');
});

test('however a document is damaged, the check ends with a verdict', () => {
  const word = fc.oneof(fc.nat(8), fc.constantFrom(0xffffffff, 0xfffffffe), fc.nat(0xffffffff));
  const edits = fc.array(fc.tuple(fc.nat(), word), { maxLength: 12 });
  const damaged = fc.property(
    fc.constantFrom(pdf, docx, doc),
    edits,
    fc.option(fc.nat(2000), { freq: 2 }),
    (original, changes, cutAt) => {
      const bytes = Buffer.from(original);
      for (const [at, value] of changes) bytes.writeUInt32LE(value, (at * 2) % (bytes.length - 4));
      const verdict = checkCv('cv.doc', bytes.subarray(0, cutAt ?? undefined));
      expect(verdict.ok || verdict.code === 'unsupported-cv').toBe(true);
    },
  );
  fc.assert(damaged, { numRuns: 5000 });
});
