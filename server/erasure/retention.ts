import { setImmediate as nextTurn } from 'node:timers/promises';
import { after, DAY, HOUR, MINUTE } from '../contract/time.ts';
import type { JobHandler } from '../jobs/job.ts';
import { counted } from '../records/audit.ts';
import { eraseKey } from '../records/erase.ts';
import { KINDS, lockSubmission } from '../records/submissions.ts';
import type { Services } from '../services.ts';
import { erase } from './erase.ts';

export const RETENTION_JOB = 'retention';

/** Few enough that intake never waits long for the transaction. */
const BATCH = 20;

async function expiredKeys({ store, records }: Services, before: string): Promise<string[]> {
  const selection = { filters: { to: before }, isOldestFirst: true, limit: BATCH };
  for (const kind of KINDS) {
    const found = await records.keys(store.db, kind, selection);
    if (found.length > 0) return found.map(({ key }) => key);
  }
  return [];
}

/** CVs and notes that came ahead of an application which never did. */
async function eraseStrays(services: Services, before: string) {
  const { store } = services;
  const strays = await store.db
    .selectFrom((eb) =>
      eb
        .selectFrom('cvs')
        .select('submission_key')
        .where('received_at', '<', before)
        .union(eb.selectFrom('notes').select('submission_key').where('created_at', '<', before))
        .as('old'),
    )
    .leftJoin('submissions', 'submissions.key', 'old.submission_key')
    .select('old.submission_key as key')
    .where('submissions.id', 'is', null)
    .execute();
  for (const { key } of strays) {
    await store.transaction(async (trx) => {
      if (!(await lockSubmission(store, trx, key))) await eraseKey(services, trx, key);
    });
  }
}

export function retentionHandler(services: Services, days: number): JobHandler {
  const { now, log } = services;
  const opening = `Erased after ${counted(days, 'day')}:`;

  async function sweep(signal: AbortSignal) {
    const before = after(now(), -days * DAY).toISOString();
    let keys: string[];
    while (!signal.aborted && (keys = await expiredKeys(services, before)).length > 0) {
      await erase(services, { keys, actor: 'Retention period', opening });
      await nextTurn();
    }
    await eraseStrays(services, before);
  }

  return {
    retryDelaysMs: [MINUTE],
    async run({ signal }) {
      // A job that fails for good never runs again, and this one must.
      await sweep(signal).catch((error: unknown) => log.error({ error }, 'retention failed'));
      return { runAgainAt: after(now(), HOUR) };
    },
  };
}

/** Due at every start, since the period may have been shortened. */
export async function scheduleRetention({ store: { db }, jobs }: Services): Promise<void> {
  await jobs.add(db, { type: RETENTION_JOB, onceKey: RETENTION_JOB, isOutbound: false });
  const { id } = await db
    .selectFrom('jobs')
    .select('id')
    .where('once_key', '=', RETENTION_JOB)
    .executeTakeFirstOrThrow();
  await jobs.retry(db, id);
}
