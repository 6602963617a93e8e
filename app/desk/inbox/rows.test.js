import { expect, it } from 'vitest';
import { groupByEmail, neighbourOf } from './rows.ts';

it('brings rows with one email together under the newest, and drops none', () => {
  const rows = ['a@example.com', 'b@example.com', 'A@Example.com'].map((email, id) => ({
    id,
    email,
  }));
  expect(groupByEmail(rows).map(({ id, isRepeat }) => [id, isRepeat])).toEqual([
    [0, false],
    [2, true],
    [1, false],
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
])('the cursor %s', (_, current, step, expected) => {
  expect(neighbourOf([9, 7, 3], current, step)).toBe(expected);
});
