import { expect, test } from 'vitest';
import { waitAfter } from './pin-throttle.ts';

test('five tries are free, then the wait doubles up to five minutes', () => {
  const seconds = [0, 4, 5, 6, 7, 8, 9, 5000].map((failures) => waitAfter(failures) / 1000);
  expect(seconds).toEqual([0, 0, 30, 60, 120, 240, 300, 300]);
});
