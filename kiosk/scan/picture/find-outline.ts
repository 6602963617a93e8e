import { findEdges, type Edge } from './find-edges.ts';
import { shrink, withoutPrint, type Picture } from './picture.ts';
import { contains, distance, mapQuad, sizeOf, type Point, type Quad } from './quad.ts';

/** The long edge of the picture in which the page is looked for, in pixels. */
const OUTLINE_EDGE = 400;
/** US Letter is 1.29 and A4 is 1.41, and a tilt changes both. */
const PAPER_RATIO = { least: 1.15, most: 1.65 };
/** Hands hide part of a side. */
const LEAST_SEEN = 0.5;

function crossing(a: Edge, b: Edge): Point {
  const determinant = a.cos * b.sin - a.sin * b.cos;
  return {
    x: (a.offset * b.sin - b.offset * a.sin) / determinant,
    y: (b.offset * a.cos - a.offset * b.cos) / determinant,
  };
}

const alignment = (a: Edge, b: Edge) => Math.abs(a.cos * b.cos + a.sin * b.sin);

function judgeSide(edge: Edge, start: Point, end: Point) {
  const place = ({ x, y }: Point) => y * edge.cos - x * edge.sin;
  const [from, to] = [place(start), place(end)];
  const beyond = (to - from) * 0.1;
  return {
    seen: edge.seen(from, to),
    length: distance(start, end),
    beginsEarlier: edge.seen(from - beyond, from) > 0.7,
    endsLater: edge.seen(to, to + beyond) > 0.7,
  };
}

/** How much four edges look like a whole sheet of paper. Zero is not at all. */
function judge([top, bottom]: [Edge, Edge], [left, right]: [Edge, Edge], picture: Picture) {
  const [a, b] = [crossing(top, left), crossing(top, right)];
  const [d, c] = [crossing(bottom, left), crossing(bottom, right)];
  const isClockwise = contains([a, b, c, d], { x: (a.x + c.x) / 2, y: (a.y + c.y) / 2 });
  const quad: Quad = isClockwise ? [a, b, c, d] : [a, d, c, b];
  const { width, height } = sizeOf(quad);
  const ratio = Math.max(width / height, height / width);
  const isPaper = ratio > PAPER_RATIO.least && ratio < PAPER_RATIO.most;
  if (!isPaper || width * height < picture.width * picture.height * 0.05) return { quad, score: 0 };

  const pairs = [
    [judgeSide(top, a, b), judgeSide(bottom, d, c)],
    [judgeSide(left, a, d), judgeSide(right, b, c)],
  ];
  // Where both sides run on past a third, that one is a fold, a banner's edge or a sidebar's.
  const isPart = pairs.some(
    (pair) => pair.every((side) => side.beginsEarlier) || pair.every((side) => side.endsLater),
  );
  const sides = pairs.flat();
  if (isPart || sides.some(({ seen }) => seen < LEAST_SEEN)) return { quad, score: 0 };
  const seenLength = sides.reduce((sum, side) => sum + side.length * side.seen, 0);
  return { quad, score: seenLength ** 3 / (width + height) ** 2 };
}

/** The corners of the sheet of paper in a photograph, if all four of its sides show. */
export function findOutline(photo: Picture): Quad | undefined {
  const factor = Math.max(1, Math.round(Math.max(photo.width, photo.height) / OUTLINE_EDGE));
  const small = withoutPrint(shrink(photo, factor), 1);
  const edges = findEdges(small);
  const opposites = edges.flatMap((a, index) =>
    edges.slice(0, index).flatMap((b) => (alignment(a, b) > 0.94 ? [[a, b] as [Edge, Edge]] : [])),
  );
  let best: { quad?: Quad; score: number } = { score: 0 };
  for (const [index, first] of opposites.entries()) {
    for (const second of opposites.slice(0, index)) {
      if (alignment(first[0], second[0]) > 0.35) continue;
      const candidate = judge(first, second, small);
      if (candidate.score > best.score) best = candidate;
    }
  }
  const toPhoto = ({ x, y }: Point) => ({ x: (x + 0.5) * factor, y: (y + 0.5) * factor });
  return best.quad && mapQuad(best.quad, toPhoto);
}
