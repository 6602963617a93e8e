import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { createRequire } from 'node:module';
import { PDFDocument, StandardFonts } from 'pdf-lib';

const FONT = 'pdfjs-dist/standard_fonts/LiberationSans-Regular.ttf';
GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(FONT), 'Scanned');

/** A JPEG of these lines on paper, turned by `degrees`, on a dark table and half in shadow. */
export function photograph(lines, degrees = 0) {
  const canvas = createCanvas(1400, 1400);
  const context = canvas.getContext('2d');
  context.fillStyle = '#543';
  context.fillRect(0, 0, 1400, 1400);
  context.setTransform(1, 0, 0, 1, 700, 700);
  context.rotate((degrees * Math.PI) / 180);
  context.fillStyle = '#ddd';
  context.fillRect(-400, -560, 800, 1120);
  context.fillStyle = '#222';
  context.font = '18px Scanned';
  lines.forEach((line, at) => context.fillText(line, -340, -480 + 30 * at));
  context.fillStyle = '#0005';
  context.fillRect(-150, -1000, 2000, 2000);
  return canvas.toBuffer('image/jpeg', 85);
}

/** A page for each picture, as the kiosk makes them. A string among them is a typed page. */
export async function makeScan(...pages) {
  const pdf = await PDFDocument.create({ updateMetadata: false });
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  for (const page of pages) {
    if (typeof page === 'string') {
      pdf.addPage().drawText(page, { font, size: 12, x: 50, y: 780 });
      continue;
    }
    const image = await pdf.embedJpg(new Uint8Array(page));
    const { width, height } = image.scaleToFit(842, 842);
    pdf.addPage([width, height]).drawImage(image, { width, height });
  }
  return Buffer.from(await pdf.save());
}
