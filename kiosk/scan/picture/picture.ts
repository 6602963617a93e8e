import type { Point } from './quad.ts';

/** RGBA, laid out as the canvas's `ImageData`. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8ClampedArray<ArrayBuffer>;
}

export function blankPicture(width: number, height: number): Picture {
  return { width, height, data: new Uint8ClampedArray(width * height * 4).fill(255) };
}

/** Each pixel is the mean of a square of `factor` pixels a side. */
export function shrink(source: Picture, factor: number): Picture {
  if (factor <= 1) return source;
  const { width, height, data } = source;
  // One read for each pixel, with red as its lowest byte, is three times as fast.
  const pixels = new Int32Array(data.buffer, data.byteOffset, width * height);
  const small = blankPicture(Math.floor(width / factor), Math.floor(height / factor));
  const area = factor * factor;
  for (let y = 0, to = 0; y < small.height; y++) {
    for (let x = 0; x < small.width; x++, to += 4) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let row = y * factor; row < (y + 1) * factor; row++) {
        const from = row * width + x * factor;
        for (let at = from; at < from + factor; at++) {
          const pixel = pixels[at] ?? 0;
          red += pixel & 255;
          green += (pixel >> 8) & 255;
          blue += (pixel >> 16) & 255;
        }
      }
      small.data[to] = red / area;
      small.data[to + 1] = green / area;
      small.data[to + 2] = blue / area;
    }
  }
  return small;
}

/** A new picture. `locate` takes a place in it, from 0 to 1 each way, to a pixel of the source. */
export function warp(
  source: Picture,
  size: { width: number; height: number },
  locate: (across: number, down: number) => Point,
): Picture {
  const { width, height, data } = source;
  const warped = blankPicture(Math.round(size.width), Math.round(size.height));
  for (let row = 0, to = 0; row < warped.height; row++) {
    for (let column = 0; column < warped.width; column++, to += 4) {
      const place = locate((column + 0.5) / warped.width, (row + 0.5) / warped.height);
      const x = Math.max(0, Math.min(width - 1.001, place.x - 0.5));
      const y = Math.max(0, Math.min(height - 1.001, place.y - 0.5));
      const right = x - (x | 0);
      const below = y - (y | 0);
      for (let channel = 0; channel < 3; channel++) {
        const top = ((y | 0) * width + (x | 0)) * 4 + channel;
        const bottom = top + width * 4;
        warped.data[to + channel] =
          ((data[top] ?? 0) * (1 - right) + (data[top + 4] ?? 0) * right) * (1 - below) +
          ((data[bottom] ?? 0) * (1 - right) + (data[bottom + 4] ?? 0) * right) * below;
      }
    }
  }
  return warped;
}

/** Gives each pixel the brightest or the darkest value within `reach`, across and then down. */
function spread(picture: Picture, reach: number, sign: 1 | -1): Picture {
  const { width, height } = picture;
  let { data } = picture;
  for (const isAcross of [true, false]) {
    const before = data;
    const [step, length] = isAcross ? [4, width] : [width * 4, height];
    data = before.slice();
    for (let pixel = 0; pixel < width * height; pixel++) {
      const along = isAcross ? pixel % width : Math.floor(pixel / width);
      const last = Math.min(reach, length - 1 - along);
      for (let at = pixel * 4; at < pixel * 4 + 3; at++) {
        let best = -255;
        for (let n = -Math.min(reach, along); n <= last; n++) {
          best = Math.max(best, sign * (before[at + n * step] ?? 0));
        }
        data[at] = sign * best;
      }
    }
  }
  return { width, height, data };
}

/** Wipes out dark marks that are thinner than twice `reach`, and leaves larger shapes in place. */
export function withoutPrint(picture: Picture, reach: number): Picture {
  return spread(spread(picture, reach, 1), reach, -1);
}

/** The value that this share of the values lies below. Counting bytes is far quicker than sorting. */
export function quantile(values: Uint8ClampedArray, share: number): number {
  const counts = new Uint32Array(256);
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  let rest = Math.floor((values.length - 1) * share);
  return counts.findIndex((count) => (rest -= count) < 0);
}
