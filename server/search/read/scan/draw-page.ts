import { createCanvas } from '@napi-rs/canvas';
import type { Page } from '../pdf/open-pdf.ts';
import type { Picture } from './picture.ts';

/** An A4 page at 220 dots an inch. The other steps' sizes in pixels rest on it. */
const LONG_EDGE = 2560;
const ROWS_AT_ONCE = 64;

/** In grey, and as a PDF reader shows it. */
export async function drawPage(page: Page): Promise<Picture> {
  const points = page.getViewport({ scale: 1 });
  const viewport = page.getViewport({ scale: LONG_EDGE / Math.max(points.width, points.height) });
  const [width, height] = [Math.ceil(viewport.width), Math.ceil(viewport.height)];
  const canvas = createCanvas(width, height);
  const context = canvas.getContext('2d');
  context.imageSmoothingQuality = 'high';
  await page.render({ canvas: canvas as never, viewport }).promise;
  page.cleanup();

  const pixels = new Uint8Array(width * height);
  for (let top = 0; top < height; top += ROWS_AT_ONCE) {
    const { data } = context.getImageData(0, top, width, Math.min(ROWS_AT_ONCE, height - top));
    for (let at = 0; at < data.length; at += 4) {
      const sum = (data[at] ?? 0) + 2 * (data[at + 1] ?? 0) + (data[at + 2] ?? 0);
      pixels[top * width + at / 4] = sum / 4;
    }
  }
  // The canvas's memory is not on the heap, so the collector is in no hurry to free it.
  canvas.width = canvas.height = 1;
  return { width, height, pixels };
}
