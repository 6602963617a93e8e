import { expect, it } from 'vitest';
import { groupByEmail, neighbourOf } from './rows.ts';

it('brings rows with one email under the newest, and keeps them there when it leaves', () => {
  const emails = ['a@example.com', 'b@example.com', 'mailto:A@Example.com'];
  const rows = emails.map((email, at) => ({ id: 3 - at, email }));
  const places = new Map();
  const shown = (some) => groupByEmail(some, places).map(({ id, isRepeat }) => [id, isRepeat]);
  expect(shown(rows)).toEqual([
    [3, false],
    [1, true],
    [2, false],
  ]);
  expect(shown(rows.slice(1))).toEqual([
    [1, false],
    [2, false],
  ]);
});

it.each([
  ['starts at the top', undefined, 1, 9],
  ['goes down', 9, 1, 7],
  ['goes up', 7, -1, 9],
  ['stops at the bottom', 3, 1, undefined],
  ['stops at the top', 9, -1, undefined],
  ['goes down from a row that has left', 5, 1, 3],
  ['goes up from a row that has left', 5, -1, 7],
  ['goes down from a grouped row that has left', 1, 1, 7],
  ['goes up from a grouped row that has left', 1, -1, 9],
])('the cursor %s', (_, current, step, expected) => {
  expect(neighbourOf([9, 7, 3], current, step, [9, 1, 7, 5, 3])).toBe(expected);
});
