import type { Ink } from './ink.ts';
import { quantile, valueAt, type Picture } from './picture.ts';
import { middleOf, type TextLine } from './text-lines.ts';

/** The height of a capital that Tesseract is given, in pixels. */
const SIZE = 26;
const FIT_EVERY = 4;
// In heights of a capital.
const HALF_HEIGHT = 1;
const MARGIN = 1.2;
const BEND_REACH = 10;

/** Where the line's middle is at this point: a straight fit to the marks nearby. */
function middleAt({ boxes, size }: TextLine, x: number): number {
  let [total, sumX, sumY, sumXX, sumXY] = [0, 0, 0, 0, 0];
  for (const box of boxes) {
    const away = ((box.left + box.right) / 2 - x) / size;
    const weight = ((box.right - box.left) / size) * Math.exp(-((away / BEND_REACH) ** 2) / 2);
    total += weight;
    sumX += weight * away;
    sumY += weight * middleOf(box);
    sumXX += weight * away * away;
    sumXY += weight * away * middleOf(box);
  }
  // A short word says little about its slope, so it is held towards level.
  const slope = (sumXY - (sumX * sumY) / total) / (sumXX - (sumX * sumX) / total + 20);
  return (sumY - slope * sumX) / total;
}

/** One line by itself: level, black on white, and of one size. */
export function straighten(ink: Ink, angle: number, line: TextLine): Picture {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const step = line.size / SIZE;
  const left = line.left - MARGIN * line.size;
  const width = Math.ceil((line.right - line.left) / step + 2 * MARGIN * SIZE);
  const height = Math.round(2 * HALF_HEIGHT * SIZE);
  const values = new Float32Array(width * height);
  let top = 0;
  for (let column = 0; column < width; column++) {
    const along = left + column * step;
    if (column % FIT_EVERY === 0) top = middleAt(line, along) - HALF_HEIGHT * line.size;
    for (let row = 0; row < height; row++) {
      const across = top + row * step;
      const value = valueAt(ink, along * cos - across * sin, along * sin + across * cos);
      values[row * width + column] = line.sign * value;
    }
  }
  const sample = Array.from({ length: values.length / 23 }, (_, at) => values[at * 23] ?? 0);
  const [paper, print] = [quantile(sample, 0.5), quantile(sample, 0.99)];
  const greys = new Uint8ClampedArray(values.length);
  for (let at = 0; at < values.length; at++) {
    greys[at] = (255 * (print - (values[at] ?? 0))) / (print - paper);
  }
  return { width, height, pixels: new Uint8Array(greys.buffer) };
}

export const upsideDown = (picture: Picture): Picture => ({
  ...picture,
  pixels: picture.pixels.slice().reverse(),
});
