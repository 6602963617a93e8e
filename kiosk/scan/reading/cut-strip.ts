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

/** One line, straightened and sharpened, as black on white whatever its colours and its light. */
export function cutStrip(photo: Picture, line: Line, stretch = 1): Picture {
  const strip = cutOut(photo, line, stretch);
  const { width, data } = strip;
  const grey = new Float32Array(width * HEIGHT).map(
    (_, at) => ((data[at * 4] ?? 0) + (data[at * 4 + 1] ?? 0)) / 2,
  );

  // Most of any stretch of a line is its background.
  const sample = new Float32Array(width * 16).map(
    (_, at) => grey[(at % 16) * 3 * width + (at >> 4)] ?? 0,
  );
  const backgrounds = Float32Array.from({ length: Math.ceil(width / 16) }, (_, n) =>
    quantile(sample.subarray(Math.max(0, n - 4) * 256, (n + 5) * 256), 0.5),
  );
  const light = blur(
    new Float32Array(width).map((_, x) => backgrounds[x >> 4] ?? 0),
    1,
    12,
  );
  const contrast = grey.map((value, at) => value / (light[at % width] || 1) - 1);

  const reach = Math.max(1, Math.round((1.2 * HEIGHT) / pixelsHigh(line)));
  const soft = blur(blur(contrast, 1, Math.round(reach * stretch)), width, reach);
  const sharp = contrast.map((value, at) => 2 * value - (soft[at] ?? 0));
  const sorted = sharp.toSorted();
  const [darkest = 0, lightest = 0] = [0.01, 0.99].map(
    (share) => sorted[Math.floor((sorted.length - 1) * share)],
  );
  const ink = lightest > -darkest ? lightest : darkest;
  for (let at = 0; at < sharp.length; at++) {
    data[at * 4] = data[at * 4 + 1] = data[at * 4 + 2] = 245 * (1 - (sharp[at] ?? 0) / ink);
  }
  return strip;
}
