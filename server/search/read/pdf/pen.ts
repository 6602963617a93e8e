export type Matrix = [number, number, number, number, number, number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

export function multiply([a, b, c, d, e, f]: Matrix, by: ArrayLike<number>): Matrix {
  const [g, h, i, j, k, l] = Array.from(by) as Matrix;
  return [
    a * g + c * h,
    b * g + d * h,
    a * i + c * j,
    b * i + d * j,
    a * k + c * l + e,
    b * k + d * l + f,
  ];
}

export const moved = (matrix: Matrix, x: number, y: number) => multiply(matrix, [1, 0, 0, 1, x, y]);

export interface Font {
  fontMatrix?: number[];
  vertical?: boolean;
}

/** The part of a PDF's graphics state that decides where text goes. */
export const NEW_PEN = {
  page: IDENTITY,
  line: IDENTITY,
  text: IDENTITY,
  font: {} as Font,
  size: 0,
  charSpacing: 0,
  wordSpacing: 0,
  stretch: 1,
  leading: 0,
};

export type Pen = typeof NEW_PEN;

/** One drawn character. Its place is measured along and across its own direction of writing. */
export interface Glyph {
  text: string;
  start: number;
  end: number;
  baseline: number;
  degrees: number;
  em: number;
}

/** As pdf.js gives them. A number moves the pen back, in thousandths of an em. */
export type Shown = (number | { unicode: string; width: number; isSpace: boolean })[];

/** Moves the pen over these characters, and gives those that fall on the page. */
export function write(
  pen: Pen,
  shown: Shown,
  [left = 0, bottom = 0, right = 0, top = 0]: number[],
) {
  const { font, size, charSpacing, wordSpacing } = pen;
  const [a, b, c, d, x, y] = multiply(pen.page, pen.text);
  const [stepX, stepY] = font.vertical ? [-c, -d] : [a * pen.stretch, b * pen.stretch];
  const angle = Math.atan2(stepY * size, stepX * size);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const along = (at: number) => (x + at * stepX) * cos + (y + at * stepY) * sin;
  const unit = (font.fontMatrix?.[0] ?? 0.001) * size;
  // A Type 3 font may have any scale, which leaves its letters' width as the only guide to its size.
  const widest = shown.reduce<number>(
    (most, one) => (typeof one === 'number' ? most : Math.max(most, Math.abs(one.width * unit))),
    0,
  );
  const em = (widest > 3 * Math.abs(size) ? widest : Math.abs(size)) * Math.hypot(stepX, stepY);
  const place = { em, baseline: y * cos - x * sin, degrees: Math.round((angle * 180) / Math.PI) };

  const glyphs: Glyph[] = [];
  let at = 0;
  for (const one of shown) {
    if (typeof one === 'number') {
      at += (font.vertical ? one : -one) * (size / 1000);
      continue;
    }
    const width = font.vertical ? size : one.width * unit;
    const [atX, atY] = [x + at * stepX, y + at * stepY];
    if (atX >= left - em && atX <= right && atY >= bottom && atY <= top) {
      glyphs.push({ ...place, text: one.unicode, start: along(at), end: along(at + width) });
    }
    at += width + charSpacing + (one.isSpace ? wordSpacing : 0);
  }
  pen.text = font.vertical ? moved(pen.text, 0, -at) : moved(pen.text, at * pen.stretch, 0);
  return glyphs;
}
