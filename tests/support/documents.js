import { createHash, randomBytes } from 'node:crypto';
import { strToU8, zipSync } from 'fflate';
import { PDFDocument, StandardFonts } from 'pdf-lib';

export const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** A real one-page PDF. `size` pads it with a comment, after its end, to exactly that many bytes. */
export async function makePdf(text = 'A made-up CV for testing.', { size } = {}) {
  const document = await PDFDocument.create({ updateMetadata: false });
  const font = await document.embedFont(StandardFonts.Helvetica);
  document.addPage().drawText(text, { font, size: 12, x: 50, y: 780, maxWidth: 500 });
  const pdf = Buffer.from(await document.save());
  if (size === undefined) return pdf;
  const padding = randomBytes(Math.ceil(size * 0.75)).toString('base64');
  return Buffer.concat([pdf, Buffer.from(`\n%${padding}`)], size);
}

const OFFICE = 'http://schemas.openxmlformats.org';

/** A real .docx with one paragraph, in any script. */
export function makeDocx(text = 'A made-up CV for testing.', mainPart = 'word/document.xml') {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  return makeZip({
    '[Content_Types].xml': `<Types xmlns="${OFFICE}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Override PartName="/${mainPart}" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>`,
    '_rels/.rels': `<Relationships xmlns="${OFFICE}/package/2006/relationships"><Relationship Id="r1" Type="${OFFICE}/officeDocument/2006/relationships/officeDocument" Target="${mainPart}"/></Relationships>`,
    [mainPart]: `<w:document xmlns:w="${OFFICE}/wordprocessingml/2006/main"><w:body><w:p><w:r><w:t>${escaped}</w:t></w:r></w:p></w:body></w:document>`,
  });
}

export function makeZip(textByName) {
  const files = Object.entries(textByName).map(([name, text]) => [name, strToU8(text)]);
  return Buffer.from(zipSync(Object.fromEntries(files), { mtime: '2026-01-01' }));
}

const NO_ENTRY = 0xffffffff;

/** An OLE compound file, as .doc and .xls are, with empty streams; `nested` is inside the last. */
export function makeCompoundFile(names, nested) {
  const file = Buffer.alloc(512 * 3);
  file.write('d0cf11e0a1b11ae1', 'hex');
  file.writeUInt16LE(9, 30);
  file.writeUInt32LE(1, 48);
  file.fill(0xff, 80, 1024);
  ['Root Entry', ...names, ...(nested ? [nested] : [])].forEach((name, index) => {
    const at = 1024 + index * 128;
    const hasChild = index === 0 || (nested && index === names.length);
    file.writeUInt16LE(file.write(name, at, 'utf16le') + 2, at + 64);
    file.writeUInt32LE(NO_ENTRY, at + 68);
    file.writeUInt32LE(index > 0 && index < names.length ? index + 1 : NO_ENTRY, at + 72);
    file.writeUInt32LE(hasChild ? index + 1 : NO_ENTRY, at + 76);
  });
  return file;
}
