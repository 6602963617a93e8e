import type { Services } from '../services.ts';
import type { Trx } from '../store/store.ts';
import { alreadyLocked } from './locked.ts';
import { tableOf, withRecords } from './rows.ts';
import { KINDS } from './submissions.ts';

/**
 * Deletes all that is held under a key, and leaves a tombstone if the key was ever acknowledged.
 * Call `scrubFiles` once the transaction has committed.
 */
export async function eraseKey(services: Services, trx: Trx, key: string): Promise<void> {
  await services.store.lock(trx, key);
  await services.emit(alreadyLocked(services, trx, key), 'erased');
  for (const table of ['jobs', 'timeline', 'notes', 'answers', 'cvs'] as const) {
    await trx.deleteFrom(table).where('submission_key', '=', key).execute();
  }
  for (const kind of KINDS) {
    await withRecords(trx).deleteFrom(tableOf(kind)).where('key', '=', key).execute();
  }
  await trx.updateTable('submissions').set({ fingerprint: null }).where('key', '=', key).execute();
}
