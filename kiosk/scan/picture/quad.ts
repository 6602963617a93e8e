export interface Point {
  x: number;
  y: number;
}

/** Clockwise, from the corner that is to become the top left. */
export type Quad = [Point, Point, Point, Point];

export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export const mapQuad = (quad: Quad, move: (corner: Point) => Point) => quad.map(move) as Quad;

export function rectangle(left: number, top: number, right: number, bottom: number): Quad {
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

export function sizeOf([a, b, c, d]: Quad) {
  return {
    width: (distance(a, b) + distance(d, c)) / 2,
    height: (distance(a, d) + distance(b, c)) / 2,
  };
}

/** The perspective that takes the unit square to the quad. */
export function perspective([a, b, c, d]: Quad): (across: number, down: number) => Point {
  const [skewX, skewY] = [a.x - b.x + c.x - d.x, a.y - b.y + c.y - d.y];
  const determinant = (b.x - c.x) * (d.y - c.y) - (d.x - c.x) * (b.y - c.y);
  const g = (skewX * (d.y - c.y) - (d.x - c.x) * skewY) / determinant;
  const h = ((b.x - c.x) * skewY - skewX * (b.y - c.y)) / determinant;
  return (across, down) => {
    const depth = g * across + h * down + 1;
    return {
      x: ((b.x - a.x + g * b.x) * across + (d.x - a.x + h * d.x) * down + a.x) / depth,
      y: ((b.y - a.y + g * b.y) * across + (d.y - a.y + h * d.y) * down + a.y) / depth,
    };
  };
}

/** Adds `share` of the quad's size on every side. */
export function widen(quad: Quad, share: number): Quad {
  const locate = perspective(quad);
  return mapQuad(rectangle(-share, -share, 1 + share, 1 + share), ({ x, y }) => locate(x, y));
}

export function contains(quad: Quad, { x, y }: Point): boolean {
  return quad.every((from, index) => {
    const to = quad[(index + 1) % 4] ?? from;
    return (to.x - from.x) * (y - from.y) >= (to.y - from.y) * (x - from.x);
  });
}

/** The same quad, begun at the corner from which its top side runs nearest to `angle`. */
export function facing([a, b, c, d]: Quad, angle: number): Quad {
  const turns: Quad[] = [
    [a, b, c, d],
    [b, c, d, a],
    [c, d, a, b],
    [d, a, b, c],
  ];
  const fit = ([from, to]: Quad) => Math.cos(Math.atan2(to.y - from.y, to.x - from.x) - angle);
  return turns.reduce((best, turn) => (fit(turn) > fit(best) ? turn : best));
}

export function rotate({ x, y }: Point, angle: number): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** The smallest rectangle around the points whose top side runs at `angle`. */
export function boxAround(points: Point[], angle: number): Quad {
  const level = points.map((point) => rotate(point, -angle));
  const [xs, ys] = [level.map(({ x }) => x), level.map(({ y }) => y)];
  const box = rectangle(Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys));
  return mapQuad(box, (corner) => rotate(corner, angle));
}
