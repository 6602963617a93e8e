import { once } from 'node:events';
import { createCanvas, loadImage, type Image } from '@napi-rs/canvas';

const BOX = { width: 720, height: 360 };

export interface DrawnLogo {
  /** WebP. */
  base64: string;
  width: number;
  height: number;
}

export type Drawing = DrawnLogo | 'blank' | 'unreadable';

/** How much of the picture is covered, and how light that part is, each from 0 to 1. */
function measure(pixels: Uint8ClampedArray) {
  let cover = 0;
  let light = 0;
  for (let at = 0; at < pixels.length; at += 4) {
    const [red = 0, green = 0, blue = 0, alpha = 0] = pixels.subarray(at, at + 4);
    cover += alpha / 255;
    light += ((0.3 * red + 0.59 * green + 0.11 * blue) / 255) * (alpha / 255);
  }
  return { cover: cover / (pixels.length / 4), lightness: light / cover };
}

/** Artwork with no background is given one, since it has to show on light and dark pages alike. */
function draw(image: Image): Drawing {
  const probe = createCanvas(96, 96).getContext('2d');
  probe.drawImage(image, 0, 0, 96, 96);
  const { cover, lightness } = measure(probe.getImageData(0, 0, 96, 96).data);
  if (cover === 0) return 'blank';

  const scale = Math.min(1, BOX.width / image.width, BOX.height / image.height);
  const [across, down] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  const margin = cover < 0.99 ? Math.round(Math.min(across, down) * 0.14) : 0;
  const canvas = createCanvas(across + 2 * margin, down + 2 * margin);
  const { width, height } = canvas;
  const pen = canvas.getContext('2d');
  pen.fillStyle = lightness > 0.8 ? '#1c1c1e' : '#fff';
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, margin, margin, across, down);
  return { base64: canvas.encodeSync('webp', 92).toString('base64'), width, height };
}

const [bytes] = (await once(process, 'message')) as [Buffer];
const drawing = await loadImage(bytes).then(draw, () => 'unreadable');
process.send?.(drawing, () => process.disconnect());
