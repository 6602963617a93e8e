import { expect, test } from 'vitest';
import { advise } from '../advise.ts';
import { findOutline } from './find-outline.ts';
import { evenLight, flatten } from './flatten.ts';
import { blankPicture, shrink } from './picture.ts';
import { contains, distance, facing, perspective, rectangle, widen } from './quad.ts';

function paint(width, height, greyAt) {
  const picture = blankPicture(width, height);
  for (let at = 0; at < width * height; at++) {
    picture.data.fill(greyAt({ x: at % width, y: Math.floor(at / width) }), at * 4, at * 4 + 3);
  }
  return picture;
}

const greyAt = ({ width, data }, x, y) => data[(y * width + x) * 4];
const SHEET = [
  { x: 70, y: 60 },
  { x: 250, y: 70 },
  { x: 245, y: 330 },
  { x: 50, y: 315 },
];
const missOf = (outline) =>
  Math.max(...facing(outline, 0).map((corner, index) => distance(corner, SHEET[index])));

test('a perspective takes the unit square’s corners to the quad’s, and widening holds them', () => {
  const locate = perspective(SHEET);
  expect(missOf(rectangle(0, 0, 1, 1).map(({ x, y }) => locate(x, y)))).toBeCloseTo(0);
  expect(SHEET.every((corner) => contains(widen(SHEET, 0.01), corner))).toBe(true);
  expect(SHEET.some((corner) => contains(widen(SHEET, -0.01), corner))).toBe(false);
  expect(facing(SHEET, Math.PI)[0]).toBe(SHEET[2]);
});

test('shrinking averages', () => {
  expect(
    greyAt(
      shrink(
        paint(2, 2, ({ x }) => x * 100),
        2,
      ),
      0,
      0,
    ),
  ).toBe(50);
});

test.each([
  ['plain', () => false],
  ['with a dark sidebar', ({ x }) => x < 120],
  ['with a dark banner', ({ y }) => y < 100],
])('the outline of a sheet %s is the whole sheet', (_, isDark) => {
  const photo = paint(300, 400, (at) => (contains(SHEET, at) ? (isDark(at) ? 60 : 230) : 30));
  expect(missOf(findOutline(photo))).toBeLessThan(4);
});

test('there is no outline without a sheet, or for one that runs out of the picture', () => {
  expect(findOutline(paint(300, 400, () => 200))).toBeUndefined();
  const cutOff = ({ x, y }) => (x > 50 && x < 250 && y > 60 ? (y < 330 ? 230 : 150) : 30);
  expect(findOutline(paint(300, 400, cutOff))).toBeUndefined();
});

test('flattening fills the picture with the sheet', () => {
  const photo = paint(300, 400, (at) => (contains(SHEET, at) ? 230 : 30));
  const flat = flatten(photo, SHEET, { width: 50, height: 70 });
  expect([greyAt(flat, 1, 1), greyAt(flat, 48, 68)]).toEqual([230, 230]);
});

test('even light whitens paper in a shadow, and leaves print and a banner dark', () => {
  const ink = ({ x, y }) => (y < 60 ? 0.15 : x % 40 === 20 ? 0.2 : 1);
  const even = evenLight(paint(320, 440, (at) => ink(at) * (220 - at.x / 3.2)));
  expect(Math.min(greyAt(even, 10, 200), greyAt(even, 310, 200))).toBeGreaterThan(245);
  expect(Math.max(greyAt(even, 300, 200), greyAt(even, 100, 20))).toBeLessThan(70);
});

test.each([
  [undefined, 1920, 'Show the whole page'],
  [rectangle(0, 0, 600, 850), 1920, 'Move closer'],
  [rectangle(0, 0, 900, 1270), 1920, 'Hold still'],
  [rectangle(0, 0, 680, 960), 1080, 'Hold still'],
])('advice %# for aiming', (outline, height, advice) => {
  expect(advise(outline, { width: 1920, height })).toBe(advice);
});
