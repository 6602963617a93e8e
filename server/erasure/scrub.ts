import type { Services } from '../services.ts';
import type { JobHandler } from '../jobs/job.ts';
import type { Store, Trx } from '../store/store.ts';
import { mendSignposts } from './index-signposts.ts';

export const SCRUB_JOB = 'scrub';
const RETRY_MS = 5_000;

/** Takes what was erased out of SQLite's files. False while a backup still reads the old pages. */
export async function scrubFiles(store: Store): Promise<boolean> {
  const { db, sqlitePath } = store;
  // Holding the server's connection keeps its transactions out of the way.
  if (sqlitePath) await db.connection().execute(async () => mendSignposts(sqlitePath));
  return store.scrub();
}

/** Queued with every erasure, whoever makes it, so that a backup or a crash only delays the scrub. */
export async function queueScrub({ store, jobs }: Services, trx: Trx): Promise<void> {
  if (!store.sqlitePath) return;
  // Replaced rather than joined: one that is running may already have done its work.
  await trx.deleteFrom('jobs').where('once_key', '=', SCRUB_JOB).execute();
  await jobs.add(trx, { type: SCRUB_JOB, onceKey: SCRUB_JOB, isOutbound: false });
}

export function scrubHandler({ store, now }: Services): JobHandler {
  return {
    retryDelaysMs: [RETRY_MS, 60_000, 60 * 60_000],
    run: async () =>
      (await scrubFiles(store)) ? undefined : { runAgainAt: new Date(now().getTime() + RETRY_MS) },
  };
}
