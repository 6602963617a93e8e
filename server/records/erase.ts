import type { Services } from '../services.ts';
import type { Trx } from '../store/store.ts';

/**
 * Deletes all that is held under a key, and leaves a tombstone if the key was ever acknowledged.
 * Call `store.scrub()` once the transaction has committed.
 */
export async function eraseKey(
  { store, hooks }: Pick<Services, 'store' | 'hooks'>,
  trx: Trx,
  key: string,
): Promise<void> {
  await store.lock(trx, key);
  await hooks.erasing(trx, key);
  for (const table of ['jobs', 'timeline', 'notes', 'cvs'] as const) {
    await trx.deleteFrom(table).where('submission_key', '=', key).execute();
  }
  for (const table of ['applications', 'messages'] as const) {
    await trx.deleteFrom(table).where('key', '=', key).execute();
  }
  await trx.updateTable('submissions').set({ fingerprint: null }).where('key', '=', key).execute();
}
