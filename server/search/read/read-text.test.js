import { expect, test } from 'vitest';
import { makeCompoundFile, makePdf, makeZip } from '../../../tests/support/documents.js';
import { detectCvFormat } from '../../contract/cv/detect-format.ts';
import { readText } from './read-text.ts';

const read = (bytes) => readText({ format: detectCvFormat(bytes), bytes });
const latin1 = (text) => Buffer.from(text, 'latin1');
const paragraph = (...runs) => `<w:p>${runs.map((run) => `<w:r>${run}</w:r>`).join('')}</w:p>`;

function oldWordFile(text, flags = 0) {
  const header = Buffer.alloc(64);
  header.writeUInt16LE(0xa5dc, 0);
  header.writeUInt16LE(0x65, 2);
  header.writeUInt16LE(flags, 0x0a);
  header.writeUInt32LE(64, 0x18);
  header.writeUInt32LE(64 + text.length, 0x1c);
  return Buffer.concat([makeCompoundFile(['WordDocument']), header, latin1(text)]);
}

const webArchive = (encoding, body) =>
  [
    'MIME-Version: 1.0\r\nContent-Type: multipart/related; boundary="--=_Next"\r\n',
    `Content-Transfer-Encoding: ${encoding}\r\nContent-Type: text/html; charset="windows-1252"\r\n\r\n${body}`,
    'Content-Transfer-Encoding: base64\r\nContent-Type: image/png\r\n\r\nAAAA',
  ].join('\r\n----=_Next\r\n');

const textBox = `<w:txbxContent>${paragraph('<w:t>Box</w:t>')}</w:txbxContent>`;

test.each([
  ['a PDF after a blank line', Buffer.concat([latin1('\r\n'), await makePdf('Zoë')]), 'Zoë'],
  [
    'a .docx with a header, a text box, split words and tracked changes',
    makeZip({
      'word/document2.xml': paragraph(
        '<w:t>Mül</w:t>',
        '<w:t>ler &amp; Co</w:t><w:tab/><w:delText>cut</w:delText><w:instrText>PAGE</w:instrText>',
        `<mc:Choice>${textBox}</mc:Choice><mc:Fallback>${textBox}</mc:Fallback>`,
      ),
      'word/header1.xml': paragraph('<w:t>Top</w:t>'),
    }),
    'Top\n\nMüller & Co\nBox',
  ],
  [
    'Word XML',
    Buffer.from(`<?xml version="1.0"?><w:wordDocument>${paragraph('<w:t>Zoë</w:t>')}`),
    'Zoë',
  ],
  ['Word 6', oldWordFile('C\x9cur\rZo\xeb'), 'Cœur\nZoë'],
  [
    'RTF with fonts in several code pages',
    latin1(
      String.raw`{\rtf1\ansi\ansicpg1252{\fonttbl{\f0 Arial;}{\f1\fcharset204 Cyr;}{\f2\fcharset128 Mincho;}}` +
        String.raw`{\*\generator Hidden;}\f0 M\'fc{\b ller} c\'9cur\par{\f1 \'c4\'e0} {\f2 \'93\'8c\'8b\'9e} ` +
        String.raw`\u321?\uc2\u-26412\'3f\'3f \{x\}{\pict\bin2 }}}{\shp{\*\shpinst{\sp{\sn no}}{\shptxt Box}}}}`,
    ),
    'Müller cœur\nДа 東京 Ł飔 {x}\nBox',
  ],
  [
    'HTML in a Windows code page',
    latin1(
      '<html><head><meta charset=windows-1250><style>p{}</style></head><script>no()</script>' +
        '<p>\xa3u<span>kasz</span>&nbsp;&eacute;\r\nend<td>cell',
    ),
    'Łukasz é end\ncell',
  ],
  ['HTML in UTF-16', Buffer.from('\uFEFF<html><p>東京', 'utf16le'), '東京'],
  ['HTML that names no charset', latin1('<html><p>Zo\xeb</p>'), 'Zoë'],
  ['HTML in UTF-8 that names no charset', Buffer.from('<html><p>Łukasz 東京'), 'Łukasz 東京'],
  [
    'MHTML with letters outside Latin-1',
    latin1(webArchive('quoted-printable', '<p>c=9Cur')),
    'cœur',
  ],
  [
    'a .docx of many kanji',
    makeZip({ 'word/document.xml': paragraph(`<w:t>${'東京'.repeat(5000)}</w:t>`) }),
    '東京'.repeat(5000),
  ],
  ['quoted MHTML', latin1(webArchive('quoted-printable', '<p a=3Db>M=FCl=\r\nler')), 'Müller'],
  ['MHTML in base64', latin1(webArchive('base64', btoa('<p>Zo\xeb'))), 'Zoë'],
])('reads %s', async (_, bytes, text) => {
  expect(await read(bytes)).toEqual({ text, problem: null });
});

test.each([
  ['a locked .docx', makeCompoundFile(['EncryptedPackage']), 'locked'],
  ['a locked .doc', oldWordFile('scrambled', 0x0100), 'locked'],
  ['a page with no text', await makePdf(''), 'no-text'],
  ['half a PDF', (await makePdf()).subarray(0, 200), 'damaged'],
  ['a zip bomb', makeZip({ 'word/document.xml': ' '.repeat(40_000_000) }), 'too-complex'],
])('says why it cannot read %s', async (_, bytes, problem) => {
  expect(await read(bytes)).toEqual({ text: '', problem });
});
