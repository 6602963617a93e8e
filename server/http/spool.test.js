import { randomBytes } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { IN_MEMORY_BYTES, Spool } from './spool.ts';

async function comesBackWhole(size) {
  const sent = randomBytes(size);
  const spool = new Spool();
  await spool.fill([sent.subarray(0, 7), sent.subarray(7)], async () => {});
  const isWhole = await spool.withBytes((bytes) => nextTurn().then(() => bytes.equals(sent)));
  await spool.discard();
  return isWhole;
}

test('uploads that overlap, or follow longer ones, never hold a byte of another', async () => {
  const sizes = [IN_MEMORY_BYTES + 1, IN_MEMORY_BYTES, 200_000, 200_000, 10, 0];
  for (const round of [sizes, sizes.toReversed()]) {
    expect(await Promise.all(round.map(comesBackWhole))).toEqual(sizes.map(() => true));
  }
});
