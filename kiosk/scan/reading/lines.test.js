import { expect, test } from 'vitest';
import { blankPicture } from '../picture/picture.ts';
import { cutStrip } from './cut-strip.ts';
import { findPatches, findPrintByHalves, partOf, traceLine, turnOver } from './find-lines.ts';
import { slantOf } from './lay-out.ts';
import { decode } from './paddle.ts';

const bowed = (x) => 20 + ((x - 100) / 90) ** 2 * 6;
const MAP = new Float32Array(200 * 60).map((_, at) => {
  const [x, y] = [(at % 200) + 0.5, Math.floor(at / 200) + 0.5];
  const isLine = x > 10 && x < 190 && Math.abs(y - bowed(x)) < 3;
  return Number(isLine || (x < 2 && y < 2));
});
const [PATCH, ...SPECKS] = findPatches(MAP, 200);
const LINE = traceLine(PATCH, (point) => point);

test('a line is traced along its bend, and a speck is no line', () => {
  expect(SPECKS).toEqual([]);
  for (const across of [0.1, 0.5, 0.9]) {
    const { x, y } = LINE.locate(across, 0.5);
    expect(Math.abs(y - bowed(x))).toBeLessThan(0.5);
  }
  expect(partOf(LINE, 0.5, 1).locate(0, 0)).toEqual(LINE.locate(0.5, 0));
  expect(turnOver(LINE, { width: 200, height: 60 }).locate(0, 0)).toEqual(LINE.locate(1, 1));
});

test('the slant tells lines across from lines down', () => {
  expect(slantOf([PATCH])).toBeCloseTo(0, 1);
  expect(Math.abs(slantOf([PATCH.map(({ x, y }) => ({ x: y, y: x }))]))).toBeCloseTo(1.57, 1);
});

test.each([
  [200, 60],
  [50, 210],
])('print on a ground of %i in ink of %i comes out black on white', (ground, ink) => {
  const photo = blankPicture(200, 60);
  photo.data.forEach((_, at) => (photo.data[at] = (at >> 2) % 10 < 2 ? ink : ground));
  const greys = cutStrip(photo, LINE)
    .data.filter((_, at) => at % 4 === 0)
    .sort();
  expect(greys[greys.length >> 1]).toBeGreaterThan(220);
  expect(greys[0]).toBeLessThan(30);
});

test('Paddle’s steps become words: repeats merge, and Chinese is passed over', () => {
  const alphabet = ['', 'a', '口', ' '];
  const steps = [1, 1, 0, 1, 3, 2, 1].flatMap((chosen) => alphabet.map((_, n) => +(n === chosen)));
  expect(decode(Float32Array.from(steps), alphabet).map(({ text }) => text)).toEqual(['aa', 'a']);
});

test.each([
  [704, 992, [576, 576]],
  [704, 1024, [576, 576]],
  [448, 640, [640]],
  [7296, 96, [96]],
])(
  '%i by %i pixels go to the detector as %j rows, and the map is whole',
  async (width, height, rows) => {
    const page = blankPicture(width, height);
    const rowOf = (_, at) => Math.floor(at / width) % 251;
    new Int32Array(page.data.buffer).set(new Int32Array(width * height).map(rowOf));
    const seen = [];
    const findPrint = async (part) => {
      seen.push(part.height);
      return Float32Array.from(part.data.filter((_, at) => at % 4 === 0));
    };
    const map = await findPrintByHalves(page, { findPrint });
    expect(seen).toEqual(rows);
    expect(map.findIndex((value, at) => value !== rowOf(value, at))).toBe(-1);
  },
);
