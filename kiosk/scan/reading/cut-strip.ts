import { quantile, warp, type Picture } from '../picture/picture.ts';
import { distance } from '../picture/quad.ts';
import type { Line } from './find-lines.ts';

/** What Paddle's recogniser takes. */
const HEIGHT = 48;

/** How many pixels of the photograph the line is high. */
export const pixelsHigh = (line: Line) => distance(line.locate(0.5, 0), line.locate(0.5, 1));

export function cutOut(photo: Picture, line: Line, stretch = 1): Picture {
  const width = (HEIGHT * stretch * (line.right - line.left)) / line.height;
  return warp(photo, { width, height: HEIGHT }, line.locate);
}

function blur(values: Float32Array, step: number, reach: number): Float32Array {
  const soft = new Float32Array(values.length);
  for (let at = 0; at < values.length; at++) {
    let sum = 0;
    for (let other = at - reach * step; other <= at + reach * step; other += step) {
      sum += values[other >= 0 && other < values.length ? other : at] ?? 0;
    }
    soft[at] = sum / (2 * reach + 1);
  }
  return soft;
}

/** For each column, the grey of the paper. Most of any stretch of a line is its background. */
function lightOn(grey: Float32Array, width: number): Float32Array {
  const sample = new Uint8ClampedArray(width * 16);
  for (let at = 0; at < sample.length; at++) {
    sample[at] = grey[(at % 16) * 3 * width + (at >> 4)] ?? 0;
  }
  const backgrounds = new Float32Array(width);
  for (let n = 0; n * 16 < width; n++) {
    const around = sample.subarray(Math.max(0, n - 4) * 256, (n + 5) * 256);
    backgrounds.fill(quantile(around, 0.5), n * 16, (n + 1) * 16);
  }
  return blur(backgrounds, 1, 12);
}

/** The print's contrast with the paper: below zero for dark print, and above for light. */
function inkOf(contrast: Float32Array): number {
  const sample = new Float32Array(contrast.length / 7).map((_, at) => contrast[at * 7] ?? 0).sort();
  const edge = Math.floor(sample.length / 100);
  const [darkest = 0, lightest = 0] = [sample[edge], sample.at(-1 - edge)];
  return lightest > -darkest ? lightest : darkest;
}

/** One line, straightened and sharpened, as black on white whatever its colours and its light. */
export function cutStrip(photo: Picture, line: Line, stretch = 1): Picture {
  const strip = cutOut(photo, line, stretch);
  const { width, data } = strip;
  // It is first the grey, then the contrast with the paper, and then that sharpened.
  const values = new Float32Array(width * HEIGHT);
  for (let at = 0; at < values.length; at++) {
    values[at] = ((data[at * 4] ?? 0) + (data[at * 4 + 1] ?? 0)) / 2;
  }
  const light = lightOn(values, width);
  for (let at = 0; at < values.length; at++) {
    values[at] = (values[at] ?? 0) / (light[at % width] || 1) - 1;
  }
  const reach = Math.max(1, Math.round((1.2 * HEIGHT) / pixelsHigh(line)));
  const soft = blur(blur(values, 1, Math.round(reach * stretch)), width, reach);
  for (let at = 0; at < values.length; at++) values[at] = 2 * (values[at] ?? 0) - (soft[at] ?? 0);

  const ink = inkOf(values);
  for (let at = 0; at < values.length; at++) {
    data[at * 4] = data[at * 4 + 1] = data[at * 4 + 2] = 245 * (1 - (values[at] ?? 0) / ink);
  }
  return strip;
}
