import { degrees, PDFDocument } from 'pdf-lib';
import type { PagePhoto } from './page-photo.ts';

const A4_LONG_EDGE_POINTS = 842;

/** One PDF with a page for each photo, in the photo's own proportions. */
export async function makePdf(photos: PagePhoto[]): Promise<Uint8Array<ArrayBuffer>> {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  for (const { jpeg, quarterTurns } of photos) {
    const image = await pdf.embedJpg(jpeg);
    const { width, height } = image.scaleToFit(A4_LONG_EDGE_POINTS, A4_LONG_EDGE_POINTS);
    const page = pdf.addPage([width, height]);
    page.drawImage(image, { width, height });
    page.setRotation(degrees(quarterTurns * 90));
  }
  return new Uint8Array(await pdf.save());
}
