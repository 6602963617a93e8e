import { createCanvas, loadImage, type Image } from '@napi-rs/canvas';
import type { Shades } from '../contract/identity/shades.ts';

export type Colors = Pick<Shades['both'], 'brass' | 'pine'>;

/** The owner's logo, or the bell in their colour. Both were made by this server. */
export async function loadMark(file: Buffer) {
  const image = await loadImage(file);
  const probe = createCanvas(64, 64).getContext('2d');
  probe.drawImage(image, 0, 0, 64, 64);
  const ground = `rgb(${probe.getImageData(32, 1, 1, 1).data.subarray(0, 3).join()})`;
  return { image, ground };
}

type Mark = Awaited<ReturnType<typeof loadMark>>;

/** Where a picture lies, centred on a canvas and no larger than the box. */
function fit(
  image: Image,
  canvas: { width: number; height: number },
  across: number,
  down: number,
) {
  const scale = Math.min(across / image.width, down / image.height);
  const [width, height] = [image.width * scale, image.height * scale];
  return [(canvas.width - width) / 2, (canvas.height - height) / 2, width, height] as const;
}

/** A system cuts its own shape out of a `masked` icon, and keeps only a circle for certain. */
export function drawIcon({ image, ground }: Mark, side: number, isMasked: boolean) {
  const canvas = createCanvas(side, side);
  const pen = canvas.getContext('2d');
  pen.fillStyle = ground;
  pen.roundRect(0, 0, side, side, isMasked ? 0 : side * 0.28);
  pen.fill();
  pen.clip();
  const longest = Math.max(image.width, image.height);
  const room = side * (isMasked ? (0.8 * longest) / Math.hypot(image.width, image.height) : 0.9);
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, ...fit(image, canvas, room, room));
  return canvas.encode('png');
}

/** It has no words: a server may lack the name's letters, and a preview prints the title anyway. */
export function drawShareImage({ image }: Mark, { brass, pine }: Colors) {
  const canvas = createCanvas(1200, 630);
  const pen = canvas.getContext('2d');
  pen.fillStyle = pine;
  pen.fillRect(0, 0, 1200, 630);
  pen.fillStyle = brass;
  pen.globalAlpha = 0.09;
  for (const radius of [260, 380, 500, 620]) {
    pen.beginPath();
    pen.arc(600, 315, radius, 0, 2 * Math.PI);
    pen.fill();
  }
  const place = fit(image, canvas, 600, 280);
  pen.globalAlpha = 1;
  pen.beginPath();
  pen.roundRect(...place, 32);
  pen.clip();
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(image, ...place);
  return canvas.encode('png');
}
