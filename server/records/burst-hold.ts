import { expressionBuilder, type Expression } from 'kysely';
import type { Job } from '../jobs/job.ts';
import type { Services } from '../services.ts';
import { builtOnce } from '../store/built-once.ts';
import type { CoreTables, Db } from '../store/store.ts';
import { unlessErased } from './locked.ts';

/** The condition that a key's automatic follow-up waits for staff. */
export function inBurst(key: Expression<string>) {
  const is = expressionBuilder<CoreTables>();
  return is.exists(
    is.selectFrom('burst_entries').select('burst_id').where('submission_key', '=', key),
  );
}

const selectEntry = builtOnce((db, { key }: { key: string }) =>
  db.selectFrom('burst_entries').select('burst_id').where('submission_key', '=', key),
);

export async function burstOf(db: Db, key: string): Promise<number | null> {
  return (await selectEntry(db, { key })).at(0)?.burst_id ?? null;
}

/**
 * Takes a running job out of the queue if its record is in a burst. Asking when it runs, and not
 * when it is added, also catches what was queued before the burst showed, and whatever is retried.
 */
export async function parkIfInBurst(services: Services, key: string, job: Job): Promise<boolean> {
  if ((await burstOf(services.store.db, key)) === null) return false;
  const isParked = await unlessErased(services, key, async ({ trx }) => {
    // A release may have come in between, and would never wake this job.
    if ((await burstOf(trx, key)) === null) return false;
    await trx
      .updateTable('jobs')
      .set({ state: 'parked', lease: null, attempts: job.attempt - 1, failing_since: null })
      .where('id', '=', job.id)
      .execute();
    return true;
  });
  return isParked ?? true;
}
