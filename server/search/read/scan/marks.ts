import { byCell, CELL, type Ink } from './ink.ts';
import type { Picture } from './picture.ts';

/** A patch of ink: mostly a letter or, in blurred print, a word. */
export interface Mark {
  xs: number[];
  ys: number[];
  /** 1 for dark print, and -1 for light print on a dark ground. */
  sign: number;
  /** That of its strongest ink. */
  strength: number;
}

const FAINTEST = 9;
const SURELY_INK = 40;
/** Any page has this many letters, and they are its strongest marks. */
const MARKS_OF_PRINT = 60;
const SURELY_PRINT = 28;
const MIN_PIXELS = 8;
const MAX_PIXELS = 12_000;

/** Half of the strongest ink nearby, which parts faint letters as well as bold ones. */
function thresholdsOf(ink: Ink): Picture {
  const { width, height, pixels } = ink;
  return byCell(ink, (left, top) => {
    let strongest = 0;
    for (let y = Math.max(0, top - CELL); y < Math.min(height, top + 2 * CELL); y += 2) {
      for (let x = Math.max(0, left - CELL); x < Math.min(width, left + 2 * CELL); x += 2) {
        strongest = Math.max(strongest, Math.abs(pixels[y * width + x] ?? 0));
      }
    }
    return Math.max(FAINTEST, Math.min(strongest / 2, SURELY_INK));
  });
}

function signsOf(ink: Ink): Int8Array {
  const thresholds = thresholdsOf(ink);
  const { width, height, pixels } = ink;
  // The border stays blank, so that every inked pixel has all of its neighbours.
  const signs = new Int8Array(pixels.length);
  for (let y = 1; y < height - 1; y++) {
    const row = Math.floor(y / CELL) * thresholds.width;
    for (let x = 1; x < width - 1; x++) {
      const value = pixels[y * width + x] ?? 0;
      const threshold = thresholds.pixels[row + Math.floor(x / CELL)] ?? 0;
      if (Math.abs(value) >= threshold) signs[y * width + x] = Math.sign(value);
    }
  }
  return signs;
}

/** Rubs out the patch that this pixel is in, and gives its pixels. */
function takePatch(signs: Int8Array, width: number, first: number): number[] {
  const sign = signs[first];
  const found = [first];
  signs[first] = 0;
  for (const centre of found) {
    for (let row = centre - width; row <= centre + width; row += width) {
      for (let at = row - 1; at <= row + 1; at++) {
        if (signs[at] !== sign) continue;
        signs[at] = 0;
        found.push(at);
      }
    }
  }
  return found;
}

/** The grain of a table or a coat is far fainter than the print, and would take longer to read. */
function withoutTexture(marks: Mark[]): Mark[] {
  const strongest = marks.map(({ strength }) => strength).sort((a, b) => b - a);
  const print = strongest[MARKS_OF_PRINT] ?? 0;
  return marks.filter(({ strength }) => strength >= Math.min(0.4 * print, SURELY_PRINT));
}

export function marksOf(ink: Ink): Mark[] {
  const { width } = ink;
  const signs = signsOf(ink);
  const marks: Mark[] = [];
  for (let first = 0; first < signs.length; first++) {
    const sign = signs[first];
    if (!sign) continue;
    const found = takePatch(signs, width, first);
    if (found.length < MIN_PIXELS || found.length > MAX_PIXELS) continue;
    const strength = found.reduce((most, at) => Math.max(most, sign * (ink.pixels[at] ?? 0)), 0);
    marks.push({
      sign,
      strength,
      xs: found.map((at) => at % width),
      ys: found.map((at) => Math.floor(at / width)),
    });
  }
  return withoutTexture(marks);
}

/** A mark's box, in a frame that is turned so that the lines run level. */
export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
  sign: number;
}

export function boxOf({ xs, ys, sign }: Mark, angle: number): Box {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const box = { left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity, sign };
  xs.forEach((x, at) => {
    const y = ys[at] ?? 0;
    box.left = Math.min(box.left, x * cos + y * sin - 0.5);
    box.right = Math.max(box.right, x * cos + y * sin + 0.5);
    box.top = Math.min(box.top, y * cos - x * sin - 0.5);
    box.bottom = Math.max(box.bottom, y * cos - x * sin + 0.5);
  });
  return box;
}
