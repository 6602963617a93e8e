import { flatten } from '../picture/flatten.ts';
import type { Picture } from '../picture/picture.ts';
import { perspective, sizeOf, type Point, type Quad } from '../picture/quad.ts';
import type { Engines } from './engines.ts';

/** The patches of touching pixels in the detector's map. */
export function findPatches(map: Float32Array, width: number): Point[][] {
  const open = new Uint8Array(map.length);
  for (let at = 0; at < map.length; at++) if ((map[at] ?? 0) > 0.2) open[at] = 1;
  const patches: Point[][] = [];
  for (let seed = open.indexOf(1); seed >= 0; seed = open.indexOf(1, seed)) {
    const pixels = [seed];
    open[seed] = 0;
    for (const pixel of pixels) {
      for (const next of [pixel - 1, pixel + 1, pixel - width, pixel + width]) {
        if (!open[next] || Math.abs((next % width) - (pixel % width)) > 1) continue;
        open[next] = 0;
        pixels.push(next);
      }
    }
    if (pixels.length < 20) continue;
    patches.push(pixels.map((at) => ({ x: (at % width) + 0.5, y: Math.floor(at / width) + 0.5 })));
  }
  return patches;
}

/** The detector's memory grows with its picture, so a larger one than this is taken in two halves. */
const MOST_PIXELS = 450_000;
/** In rows. The detector needs to see this much beyond a line. */
const OVERLAP = 64;

export async function findPrintByHalves(
  picture: Picture,
  { findPrint }: Pick<Engines, 'findPrint'>,
): Promise<Float32Array> {
  const { width, height, data } = picture;
  const rows = Math.ceil((height / 2 + OVERLAP) / 32) * 32;
  if (width * height <= MOST_PIXELS || rows >= height) return findPrint(picture);
  const half = (top: number) =>
    findPrint({
      width,
      height: rows,
      data: data.subarray(top * width * 4, (top + rows) * width * 4),
    });
  const map = new Float32Array(width * height);
  map.set(await half(height - rows), (height - rows) * width);
  map.set((await half(0)).subarray(0, (height / 2) * width));
  return map;
}

/** Runs the detector on a part of the photograph, scaled to about this many pixels. */
export async function detect(photo: Picture, quad: Quad, pixels: number, engines: Engines) {
  const size = sizeOf(quad);
  const scale = Math.sqrt(pixels / (size.width * size.height));
  const side = (length: number) => Math.max(1, Math.round((length * scale) / 32)) * 32;
  const [width, height] = [side(size.width), side(size.height)];
  const map = await findPrintByHalves(flatten(photo, quad, { width, height }), engines);
  const locate = perspective(quad);
  const toPhoto = ({ x, y }: Point) => locate(x / width, y / height);
  return { patches: findPatches(map, width), toPhoto, width, height };
}

/** A line of print. Its measures are in pixels of the detector's map, with the page upright. */
export interface Line {
  left: number;
  right: number;
  middle: number;
  /** From above the capitals to below the tails, with a margin. */
  height: number;
  /** Takes a place in the line, from 0 to 1 each way, to the photograph. */
  locate: (across: number, down: number) => Point;
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The detector marks a line's core, which follows the bend of the paper. */
export function traceLine(patch: Point[], toPhoto: (point: Point) => Point): Line {
  const first = patch.reduce((least, { x }) => Math.min(least, x), Infinity);
  const last = patch.reduce((most, { x }) => Math.max(most, x), -Infinity);
  const [length, centre] = [last - first + 1, (first + last) / 2];
  const core = patch.length / length;

  // A parabola by least squares, in terms that are independent over an even stretch.
  const slope = (x: number) => (x - centre) / (length / 2);
  const bow = (x: number) => (length > 12 * core ? slope(x) ** 2 - 1 / 3 : 0);
  const middle = mean(patch.map(({ y }) => y));
  const weigh = (term: (x: number) => number) =>
    mean(patch.map(({ x, y }) => (y - middle) * term(x))) /
    (mean(patch.map(({ x }) => term(x) ** 2)) || 1);
  const [tilt, bend] = [weigh(slope), weigh(bow)];

  const height = core * 2.4;
  const [left, right] = [first - height / 2, last + height / 2];
  const locate = (across: number, down: number) => {
    const x = left + across * (right - left);
    return toPhoto({ x, y: middle + tilt * slope(x) + bend * bow(x) + (down - 0.5) * height });
  };
  return { left, right, middle, height, locate };
}

/** The same line on a page of this size that is turned half round. */
export function turnOver(line: Line, page: { width: number; height: number }): Line {
  return {
    left: page.width - line.right,
    right: page.width - line.left,
    middle: page.height - line.middle,
    height: line.height,
    locate: (across, down) => line.locate(1 - across, 1 - down),
  };
}

/** The stretch of a line between two shares of its length. */
export function partOf(line: Line, from: number, to: number): Line {
  const at = (share: number) => line.left + share * (line.right - line.left);
  const locate = (across: number, down: number) => line.locate(from + across * (to - from), down);
  return { ...line, left: at(from), right: at(to), locate };
}
