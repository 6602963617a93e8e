import { after, HOUR, MINUTE, SECOND } from '../contract/time.ts';
import type { JobHandler } from '../jobs/job.ts';
import type { Locked } from '../records/locked.ts';
import { scrubFiles } from '../records/scrub.ts';
import type { Services } from '../services.ts';
import type { Trx } from '../store/store.ts';

export const SCRUB_JOB = 'scrub';

const RETRY_MS = 5 * SECOND;

/** Queued with every erasure, whoever makes it, so that a backup or a crash only delays the scrub. */
export async function queueScrub({ store, jobs }: Services, { trx }: Locked): Promise<void> {
  if (!store.sqlitePath) return;
  // Replaced rather than joined: one that is running may already have done its work.
  await trx.deleteFrom('jobs').where('once_key', '=', SCRUB_JOB).execute();
  await jobs.add(trx, { type: SCRUB_JOB, onceKey: SCRUB_JOB, isOutbound: false });
}

/** A run of erasures is scrubbed once, at its end. */
export async function putOffScrub({ store, now }: Services, trx: Trx): Promise<void> {
  if (!store.sqlitePath) return;
  const later = { run_at: after(now(), RETRY_MS).toISOString() };
  await trx.updateTable('jobs').set(later).where('once_key', '=', SCRUB_JOB).execute();
}

export function scrubHandler(services: Services): JobHandler {
  return {
    retryDelaysMs: [RETRY_MS, MINUTE, HOUR],
    async run({ signal }) {
      if (await scrubFiles(services, signal)) return undefined;
      return { runAgainAt: after(services.now(), RETRY_MS) };
    },
  };
}
