import { createCanvas } from '@napi-rs/canvas';
import { PDFDocument } from 'pdf-lib';

export function photo(width, height, exif = Buffer.alloc(0)) {
  const canvas = createCanvas(width, height);
  const pen = Object.assign(canvas.getContext('2d'), { fillStyle: '#eee' });
  pen.fillRect(0, 0, width, height);
  const jpeg = canvas.toBuffer('image/jpeg');
  const buffer = Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
  return { name: `${width}.jpg`, mimeType: 'image/jpeg', buffer };
}

export async function choosePhotos(page, label, files) {
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: label, exact: true }).click();
  await (await chooser).setFiles(files);
}

/** Each page's width over its height. */
export async function shapesOf(bytes) {
  const pdf = await PDFDocument.load(bytes);
  return pdf.getPages().map((one) => one.getWidth() / one.getHeight());
}
