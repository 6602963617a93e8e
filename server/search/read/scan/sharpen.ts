import type { Picture } from './picture.ts';

/** In pixels of a straightened line: about the width of a stroke. */
const REACH = 3;
const STRENGTH = 1.6;

/** An unsharp mask, for print that was small or out of focus. */
export function sharpen({ width, height, pixels }: Picture): Picture {
  const sharp = new Uint8ClampedArray(pixels.length);
  for (let at = 0; at < pixels.length; at++) {
    let around = 0;
    for (let step = -REACH; step <= REACH; step++) {
      around += (pixels[at + step] ?? 255) + (pixels[at + step * width] ?? 255);
    }
    const grey = pixels[at] ?? 255;
    sharp[at] = grey + STRENGTH * (grey - around / (4 * REACH + 2));
  }
  return { width, height, pixels: new Uint8Array(sharp.buffer) };
}
