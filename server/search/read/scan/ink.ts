import { valueAt, type Picture } from './picture.ts';

/** From -127, for white print on black, through 0 for bare paper, to 127 for black on white. */
export type Ink = Picture<Int8Array>;

export const CELL = 8;
/** Wider than a heading's strokes, so that most of what is seen around any point is paper. */
const REACH = 32;
const SAMPLE_STEP = 6;
/** Keeps the noise of a dark place from passing for print. */
const NOISE = 24;

export function byCell(
  { width, height }: Picture<ArrayLike<number>>,
  valueOf: (x: number, y: number) => number,
) {
  const [columns, rows] = [Math.ceil(width / CELL) + 1, Math.ceil(height / CELL) + 1];
  const pixels = Uint8Array.from({ length: columns * rows }, (_, at) =>
    valueOf((at % columns) * CELL, Math.floor(at / columns) * CELL),
  );
  return { width: columns, height: rows, pixels };
}

/** A median, unlike a blur, keeps the edge of a shadow or of a dark sidebar where it is. */
function paperOf(picture: Picture): Picture {
  const { width, height, pixels } = picture;
  const counts = new Uint16Array(256);
  return byCell(picture, (centreX, centreY) => {
    const [left, right] = [Math.max(0, centreX - REACH), Math.min(width - 1, centreX + REACH)];
    const [top, bottom] = [Math.max(0, centreY - REACH), Math.min(height - 1, centreY + REACH)];
    counts.fill(0);
    let rest = 0;
    for (let y = top; y <= bottom; y += SAMPLE_STEP) {
      for (let x = left; x <= right; x += SAMPLE_STEP, rest += 0.5) {
        const grey = pixels[y * width + x] ?? 0;
        counts[grey] = (counts[grey] ?? 0) + 1;
      }
    }
    let grey = 255;
    while (grey > 0 && (rest -= counts[grey] ?? 0) > 0) grey--;
    return grey;
  });
}

/** How far each pixel is from the paper around it, whatever the light. */
export function inkOf(picture: Picture): Ink {
  const { width, height } = picture;
  const paper = paperOf(picture);
  const pixels = new Int8Array(width * height);
  const row = new Float32Array(paper.width);
  for (let y = 0, at = 0; y < height; y++) {
    for (let cell = 0; cell < paper.width; cell++) row[cell] = valueAt(paper, cell, y / CELL);
    for (let x = 0; x < width; x++, at++) {
      const before = row[(x / CELL) | 0] ?? 0;
      const ground = before + (((row[(x / CELL + 1) | 0] ?? 0) - before) * (x % CELL)) / CELL;
      const grey = picture.pixels[at] ?? 0;
      pixels[at] = (127 * (ground - grey)) / (Math.max(ground, grey) + NOISE);
    }
  }
  return { width, height, pixels };
}
