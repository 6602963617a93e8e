import { randomUUID } from 'node:crypto';
import type { Selectable, Updateable } from 'kysely';
import { after } from '../contract/time.ts';
import type { Db, Store } from '../store/store.ts';
import type { JobTables } from '../store/tables/jobs.ts';

export const LEASE_MS = 30_000;

export type LeasedJob = Selectable<JobTables['jobs']>;

/** The columns that make a job due at this time. See `retimeJobs` for the second. */
export const dueAt = (time: Date, now: Date) => ({
  run_at: time.toISOString(),
  timed_at: now.toISOString(),
});

export const leasedFrom = (now: Date) => dueAt(after(now, LEASE_MS), now);

/** Takes a due job of this type, from one end of its queue. A lapsed lease is simply due again. */
export function leaseNext(
  store: Store,
  type: string,
  now: Date,
  end: 'oldest' | 'newest' = 'oldest',
): Promise<LeasedJob | undefined> {
  const due = store.db
    .selectFrom('jobs')
    .select('id')
    .where('state', '=', 'pending')
    .where('type', '=', type)
    .where('run_at', '<=', now.toISOString())
    .orderBy('run_at', end === 'oldest' ? 'asc' : 'desc')
    .limit(1)
    .$if(store.dialect === 'postgres', (query) => query.forUpdate().skipLocked());
  return store.transaction((trx) =>
    trx
      .updateTable('jobs')
      .set((job) => ({
        lease: randomUUID(),
        ...leasedFrom(now),
        early_at: null,
        attempts: job('attempts', '+', 1),
      }))
      .where('id', '=', due)
      .returningAll()
      .executeTakeFirst(),
  );
}

/** Changes a job only while this run still holds it, and says whether it does. */
export async function updateLeased(
  db: Db,
  job: LeasedJob,
  changes: Updateable<JobTables['jobs']>,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('jobs')
    .set(changes)
    .where('id', '=', job.id)
    .where('lease', '=', job.lease)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}
