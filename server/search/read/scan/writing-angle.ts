import { boxOf, type Mark } from './marks.ts';

const BAND = 3;
const MAX_POINTS = 15_000;
const MAX_LETTER_SIZE = 60;
const BANDS = 2560;

/** A rule, the edge of the page and the grain of a table all have a direction too. */
function isLetterLike(mark: Mark): boolean {
  const { left, right, top, bottom } = boxOf(mark, 0);
  const sides = [right - left, bottom - top];
  return Math.max(...sides) < Math.min(MAX_LETTER_SIZE, 3 * Math.min(...sides));
}

/**
 * The direction of the lines, in radians: seen along it, the ink falls into the sharpest stripes.
 * It cannot tell a page from the same page upside down.
 */
export function writingAngleOf(marks: Mark[]): number {
  const letters = marks.filter(isLetterLike);
  const xs = letters.flatMap((mark) => mark.xs);
  const ys = letters.flatMap((mark) => mark.ys);
  const step = Math.ceil(xs.length / MAX_POINTS);

  function sharpness(angle: number) {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const bands = new Float32Array(BANDS);
    for (let at = 0; at < xs.length; at += step) {
      const band = Math.floor(((ys[at] ?? 0) * cos - (xs[at] ?? 0) * sin) / BAND + BANDS / 2);
      bands[band] = (bands[band] ?? 0) + 1;
    }
    let sum = 0;
    for (let at = 3; at < BANDS; at++) sum += ((bands[at] ?? 0) - (bands[at - 3] ?? 0)) ** 2;
    return sum;
  }

  const angles = Array.from({ length: 180 }, (_, at) => ((at - 45) * Math.PI) / 180);
  const scores = angles.map(sharpness);
  // Letters of one width also stand in stripes, but only at one exact angle.
  const broad = scores.map((score, at) => score + (scores[at - 1] ?? 0) + (scores[at + 1] ?? 0));
  return angles[broad.indexOf(Math.max(...broad))] ?? 0;
}
