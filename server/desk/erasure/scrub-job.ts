import type { Ground } from '../../ground.ts';
import type { JobHandler } from '../../jobs/job.ts';
import type { Trx } from '../../store/store.ts';

// An erasure empties SQLite's log at once. This job does so when that could not be done, because a
// backup was reading or the server was killed just then.

export const SCRUB_JOB = 'scrub';
const RETRY_MS = 5_000;

export async function queueScrub({ store, jobs }: Ground, trx: Trx): Promise<void> {
  if (store.dialect !== 'sqlite') return;
  // Replaced rather than joined: one that is running may already have done its work.
  await trx.deleteFrom('jobs').where('once_key', '=', SCRUB_JOB).execute();
  await jobs.add(trx, { type: SCRUB_JOB, onceKey: SCRUB_JOB, isOutbound: false });
}

export function scrubHandler({ store, now }: Ground): JobHandler {
  return {
    retryDelaysMs: [RETRY_MS, 60_000, 60 * 60_000],
    run: async () =>
      (await store.scrub()) ? undefined : { runAgainAt: new Date(now().getTime() + RETRY_MS) },
  };
}
