import type { Picture } from './picture.ts';

const DEGREE = Math.PI / 180;
const FAINTEST_STEP = 5;
const MOST_EDGES = 28;

/** The straight line of points where `x * cos + y * sin` is `offset`. */
export interface Edge {
  cos: number;
  sin: number;
  offset: number;
  /** The share of a stretch that shows in the picture. A place is `y * cos - x * sin`. */
  seen: (from: number, to: number) => number;
}

/** For each pixel on the crest of a step in colour, the step's direction in degrees. Otherwise -1. */
function findSteps({ width, height, data }: Picture): Int16Array {
  const strength = new Float32Array(width * height);
  const direction = new Float32Array(width * height);
  const row = width * 4;
  const value = (at: number) => data[at] ?? 0;
  for (let pixel = width + 1; pixel < width * (height - 1) - 1; pixel++) {
    if ((pixel + 1) % width < 2) continue;
    let [across, down] = [0, 0];
    for (let at = pixel * 4; at < pixel * 4 + 3; at++) {
      const falling = value(at + row + 4) - value(at - row - 4);
      const rising = value(at - row + 4) - value(at + row - 4);
      const x = falling + rising + 2 * (value(at + 4) - value(at - 4));
      const y = falling - rising + 2 * (value(at + row) - value(at - row));
      if (x * x + y * y > across * across + down * down) [across, down] = [x, y];
    }
    strength[pixel] = Math.sqrt(across * across + down * down) / 4;
    direction[pixel] = Math.atan2(down, across);
  }
  return new Int16Array(width * height).map((_, pixel) => {
    const [here = 0, angle = 0] = [strength[pixel], direction[pixel]];
    if (here < FAINTEST_STEP) return -1;
    const next = Math.round(Math.cos(angle)) + Math.round(Math.sin(angle)) * width;
    const beside = (n: number) => strength[pixel + n * next] ?? 0;
    // A shadow's edge is soft, and paper's is sharp.
    const isCrest = here >= Math.max(beside(1), beside(-1)) && here > beside(3) + beside(-3);
    return isCrest ? Math.round(angle / DEGREE + 360) % 180 : -1;
  });
}

const degreesApart = (a: number, b: number) => 90 - Math.abs(90 - Math.abs(a - b));

/** The longest straight edges in a small picture, by Hough's vote. */
export function findEdges(picture: Picture): Edge[] {
  const { width, height } = picture;
  const steps = findSteps(picture);
  const reach = Math.ceil(Math.hypot(width, height));
  const normals = Array.from({ length: 180 }, (_, n) => ({
    cos: Math.cos(n * DEGREE),
    sin: Math.sin(n * DEGREE),
  }));
  const votes = new Int16Array(180 * 2 * reach);
  const vote = (pixel: number, weight: number) => {
    for (let turn = -6; turn <= 6; turn++) {
      const degrees = ((steps[pixel] ?? 0) + turn + 180) % 180;
      const { cos = 0, sin = 0 } = normals[degrees] ?? {};
      const offset = Math.round((pixel % width) * cos + Math.floor(pixel / width) * sin);
      const cell = degrees * 2 * reach + reach + offset;
      votes[cell] = (votes[cell] ?? 0) + weight;
    }
  };
  steps.forEach((degrees, pixel) => degrees >= 0 && vote(pixel, 1));

  const edges: Edge[] = [];
  const counted = new Set<number>();
  while (edges.length < MOST_EDGES) {
    let cell = 0;
    for (let n = 1; n < votes.length; n++) if ((votes[n] ?? 0) > (votes[cell] ?? 0)) cell = n;
    if ((votes[cell] ?? 0) < reach / 30) break;
    votes[cell] = 0;
    const degrees = Math.floor(cell / (2 * reach));
    const { cos = 0, sin = 0 } = normals[degrees] ?? {};
    const offset = (cell % (2 * reach)) - reach;
    const totals = [0];
    for (let along = -reach; along < reach; along++) {
      let isSeen = false;
      // A sheet that is held in two hands bows a little.
      for (let aside = offset - 2; aside <= offset + 2; aside++) {
        const x = Math.round(aside * cos - along * sin);
        const pixel = Math.round(aside * sin + along * cos) * width + x;
        const step = x >= 0 && x < width ? (steps[pixel] ?? -1) : -1;
        if (step < 0 || degreesApart(step, degrees) > 15) continue;
        isSeen = true;
        if (!counted.has(pixel)) vote(pixel, -1);
        counted.add(pixel);
      }
      totals.push((totals.at(-1) ?? 0) + Number(isSeen));
    }
    const upTo = (place: number) =>
      totals[Math.max(0, Math.min(2 * reach, Math.round(place) + reach))] ?? 0;
    edges.push({ cos, sin, offset, seen: (from, to) => (upTo(to) - upTo(from)) / (to - from) });
  }
  return edges;
}
