import { expect, test } from 'vitest';
import { NOTES_PATH } from '../../server/contract/events/note.ts';
import { discardedNumbers } from './discarded-numbers.ts';

test('a number is discarded only when no entry on the tablet can be it', () => {
  const entries = [{ fields: { sequence: 3 } }, { path: NOTES_PATH, fields: {} }];
  const delivered = [{ stamps: { sequence: 1 } }];
  expect(discardedNumbers({ entries, delivered }, 4)).toEqual([2, 4]);
  expect(discardedNumbers({ entries: [{ path: '', fields: {} }], delivered }, 4)).toBeUndefined();
});
