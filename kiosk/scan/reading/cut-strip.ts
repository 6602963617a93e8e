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
  return values.map((own, at) => {
    let sum = 0;
    for (let n = -reach; n <= reach; n++) sum += values[at + n * step] ?? own;
    return sum / (2 * reach + 1);
  });
}

/** One line, straightened and sharpened, as black on white whatever its colours and its light. */
export function cutStrip(photo: Picture, line: Line, stretch = 1): Picture {
  const strip = cutOut(photo, line, stretch);
  const { width, data } = strip;
  const grey = new Float32Array(width * HEIGHT).map(
    (_, at) => ((data[at * 4] ?? 0) + (data[at * 4 + 1] ?? 0)) / 2,
  );

  // Most of any stretch of a line is its background.
  const column = (x: number) => Array.from({ length: 16 }, (_, n) => grey[n * 3 * width + x] ?? 0);
  const sample = Array.from({ length: width }, (_, x) => column(x));
  const backgrounds = Float32Array.from({ length: Math.ceil(width / 16) }, (_, n) =>
    quantile(sample.slice(Math.max(0, n * 16 - 64), n * 16 + 80).flat(), 0.5),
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
  const [darkest, lightest] = [quantile(sharp, 0.01), quantile(sharp, 0.99)];
  const ink = lightest > -darkest ? lightest : darkest;
  sharp.forEach((value, at) => data.fill(245 * (1 - value / ink), at * 4, at * 4 + 3));
  return strip;
}
