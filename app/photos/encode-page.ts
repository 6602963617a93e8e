import { MAX_PAGE_BYTES, type PagePhoto } from './page-photo.ts';

/** Best first. Quality goes before size, since small print needs pixels: 2400 is 205 dpi on A4. */
const ENCODINGS = [
  { longEdge: 2400, quality: 0.85 },
  { longEdge: 2400, quality: 0.7 },
  { longEdge: 2400, quality: 0.5 },
  { longEdge: 1900, quality: 0.5 },
  { longEdge: 1500, quality: 0.5 },
  { longEdge: 1100, quality: 0.4 },
];

function drawScaled(source: ImageBitmap, longEdge: number): HTMLCanvasElement {
  const scale = Math.min(1, longEdge / Math.max(source.width, source.height));
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(source.width * scale);
  canvas.height = Math.round(source.height * scale);
  const context = canvas.getContext('2d');
  if (!context) throw new Error('No memory is left for a canvas.');
  // A JPEG would show a transparent picture's background as black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(source, 0, 0, canvas.width, canvas.height);
  return canvas;
}

async function encodeJpeg(canvas: HTMLCanvasElement, quality: number): Promise<Blob | null> {
  const jpeg = await new Promise<Blob | null>((done) => canvas.toBlob(done, 'image/jpeg', quality));
  // Safari counts a dropped canvas against its limit until it is emptied; a day has hundreds.
  canvas.width = 0;
  return jpeg;
}

/** The best JPEG of a picture that fits a page's share of the PDF. */
export async function encodePage(picture: ImageBitmap): Promise<PagePhoto> {
  for (const { longEdge, quality } of ENCODINGS) {
    const jpeg = await encodeJpeg(drawScaled(picture, longEdge), quality);
    if (jpeg && jpeg.size <= MAX_PAGE_BYTES) {
      return { jpeg: new Uint8Array(await jpeg.arrayBuffer()), quarterTurns: 0 };
    }
  }
  throw new Error('The photo could not be encoded.');
}
