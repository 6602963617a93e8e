import { createHash } from 'node:crypto';

/** Choices that follow from their name alone, so that a seed repeats them in any interleaving. */
export function chanceFor(...name) {
  let drawn = 0;
  const below = (limit) =>
    createHash('sha256')
      .update(`${name.join(' ')} ${drawn++}`)
      .digest()
      .readUInt32BE() % limit;
  const shuffled = (items) =>
    items
      .map((item) => ({ item, place: below(2 ** 32) }))
      .toSorted((a, b) => a.place - b.place)
      .map(({ item }) => item);
  return { below, shuffled };
}
