import { NOTES_PATH } from '../../server/contract/events/note.ts';
import { MAX_DISCARDS_REPORTED } from '../../server/contract/events/pairing.ts';
import type { Outbox } from '../../sw/outbox/read-outbox.ts';

/**
 * The numbers up to `last` that the tablet neither holds nor has a receipt for. Undefined while it
 * holds an entry too damaged to give its number, since that could be any of them.
 */
export function discardedNumbers({ entries, delivered }: Outbox, last: number) {
  const held = entries
    .filter(({ path }) => path !== NOTES_PATH)
    .map(({ fields }) => fields.sequence);
  if (held.includes(undefined)) return undefined;
  const known = new Set([...held, ...delivered.map(({ stamps }) => stamps.sequence)]);
  return Array.from({ length: last }, (_, index) => index + 1)
    .filter((number) => !known.has(number))
    .slice(-MAX_DISCARDS_REPORTED);
}
