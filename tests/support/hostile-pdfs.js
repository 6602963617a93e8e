import { deflateSync } from 'node:zlib';
import { PDFDocument, PDFName } from 'pdf-lib';

async function pdfWith(build) {
  const document = await PDFDocument.create();
  const page = document.addPage().node;
  const { context } = document;
  page.set(PDFName.of('Contents'), context.register(build(context, page)));
  return Buffer.from(await document.save());
}

/** Each form draws the next one ten times: a few kilobytes that would take days. */
export const makeEndlessPdf = () =>
  pdfWith((context, page) => {
    const font = { Type: 'Font', Subtype: 'Type1', BaseFont: 'Helvetica' };
    const form = (content, next) =>
      context.stream(content, {
        Subtype: 'Form',
        BBox: [0, 0, 1, 1],
        Resources: next ? { XObject: { Next: context.register(next) } } : { Font: { Plain: font } },
      });
    let outer = form('BT /Plain 9 Tf 9 9 Td (x) Tj ET');
    for (let depth = 0; depth < 12; depth++) outer = form('/Next Do '.repeat(10), outer);
    page.set(PDFName.of('Resources'), context.obj({ XObject: { Next: context.register(outer) } }));
    return context.stream('/Next Do');
  });

/** A small file whose one page inflates to this many bytes. */
export const makeInflatingPdf = (bytes) =>
  pdfWith((context) =>
    context.stream(deflateSync(Buffer.alloc(bytes, ' '), { level: 1 }), { Filter: 'FlateDecode' }),
  );
