/** One number for each pixel, row by row. */
export interface Picture<Pixels extends ArrayLike<number> = Uint8Array> {
  width: number;
  height: number;
  pixels: Pixels;
}

/** Between pixels it is their blend, and beyond the edge it is the edge's. */
export function valueAt(
  { width, height, pixels }: Picture<ArrayLike<number>>,
  x: number,
  y: number,
) {
  const inX = Math.max(0, Math.min(x, width - 1.001));
  const inY = Math.max(0, Math.min(y, height - 1.001));
  const left = Math.floor(inX);
  const top = Math.floor(inY);
  const right = inX - left;
  const down = inY - top;
  const at = top * width + left;
  const upper = (pixels[at] ?? 0) * (1 - right) + (pixels[at + 1] ?? 0) * right;
  const lower = (pixels[at + width] ?? 0) * (1 - right) + (pixels[at + width + 1] ?? 0) * right;
  return upper * (1 - down) + lower * down;
}

/** The value that this share of the values lies below. */
export const quantile = (values: ArrayLike<number>, share: number) =>
  Float32Array.from(values).sort()[Math.floor((values.length - 1) * share)] ?? 0;
