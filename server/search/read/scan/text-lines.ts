import type { Box } from './marks.ts';
import { quantile } from './picture.ts';

export interface TextLine extends Box {
  boxes: Box[];
  /** That of its capitals and tall letters. */
  size: number;
}

const MIN_SIZE = 5;
const MAX_SIZE = 160;
/** In heights of a letter. A wider gap parts two columns. */
const MAX_GAP = 2.2;
const MAX_LINES = 300;

export const heightOf = ({ top, bottom }: Box) => bottom - top;
export const middleOf = ({ top, bottom }: Box) => (top + bottom) / 2;

/** A line that is being followed from the left, with the place and height of its last few marks. */
interface Chain {
  boxes: Box[];
  right: number;
  middle: number;
  height: number;
}

/** Infinite if the mark cannot go on from this chain. */
function distance(chain: Chain, box: Box): number {
  const taller = Math.max(chain.height, heightOf(box));
  const gap = (box.left - chain.right) / taller;
  const shift = Math.abs(middleOf(box) - chain.middle) / taller;
  const isAlike = taller < 2.6 * Math.min(chain.height, heightOf(box));
  if (!isAlike || gap > MAX_GAP || shift > 0.55 || box.sign !== chain.boxes[0]?.sign)
    return Infinity;
  return shift + Math.max(0, gap) / 8 + 0.3 / chain.boxes.length;
}

function chainsOf(boxes: Box[]): Chain[] {
  const chains: Chain[] = [];
  let open: Chain[] = [];
  for (const box of boxes.toSorted((a, b) => a.left - b.left)) {
    open = open.filter(({ right, height }) => box.left - right < 2 * MAX_GAP * height);
    const distances = open.map((chain) => distance(chain, box));
    const least = Math.min(...distances);
    const chain = least < Infinity ? open[distances.indexOf(least)] : undefined;
    if (chain) {
      const weight = Math.max(0.3, 1 / chain.boxes.push(box));
      chain.right = Math.max(chain.right, box.right);
      chain.middle += weight * (middleOf(box) - chain.middle);
      chain.height += weight * (heightOf(box) - chain.height);
    } else {
      const begun = {
        boxes: [box],
        right: box.right,
        middle: middleOf(box),
        height: heightOf(box),
      };
      chains.push(begun);
      open.push(begun);
    }
  }
  return chains;
}

function lineFrom({ boxes, right }: Chain): TextLine {
  const size = quantile(boxes.map(heightOf), 0.85);
  const middle = quantile(boxes.map(middleOf), 0.5);
  const { left = 0, sign = 1 } = boxes[0] ?? {};
  return { boxes, size, sign, left, right, top: middle - size / 2, bottom: middle + size / 2 };
}

/** Follows each line by itself, so that neither perspective nor a curled page matters. Longest first. */
export function textLinesOf(boxes: Box[]): TextLine[] {
  const letters = boxes.filter((box) => {
    const height = heightOf(box);
    return height >= MIN_SIZE && height <= MAX_SIZE && box.right - box.left < 14 * height;
  });
  return chainsOf(letters)
    .map(lineFrom)
    .filter(
      ({ boxes, left, right, size }) =>
        boxes.length > 1 && size > MIN_SIZE + 1 && right - left > 1.3 * size,
    )
    .sort((a, b) => b.boxes.length - a.boxes.length)
    .slice(0, MAX_LINES);
}
