import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Services } from '../services.ts';
import type { JobHandler } from '../jobs/job.ts';
import { counted } from '../records/audit.ts';
import { eraseKey } from '../records/erase.ts';
import { lockSubmission } from '../records/submissions.ts';
import type { Db } from '../store/store.ts';
import { erase } from './erase.ts';

export const RETENTION_JOB = 'retention';

const HOUR_MS = 60 * 60_000;
/** Few enough that intake never waits long for the transaction. */
const BATCH = 20;

async function expiredKeys(db: Db, before: string): Promise<string[]> {
  for (const table of ['applications', 'messages'] as const) {
    const rows = await db
      .selectFrom(table)
      .select('key')
      .where('received_at', '<', before)
      .orderBy('received_at')
      .limit(BATCH)
      .execute();
    if (rows.length > 0) return rows.map(({ key }) => key);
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
  const { store, now, log } = services;
  const opening = `Erased after ${counted(days, 'day')}:`;

  async function sweep(signal: AbortSignal) {
    const before = new Date(now().getTime() - days * 24 * HOUR_MS).toISOString();
    let keys: string[];
    while (!signal.aborted && (keys = await expiredKeys(store.db, before)).length > 0) {
      await erase(services, { keys, actor: 'Retention period', opening });
      await nextTurn();
    }
    await eraseStrays(services, before);
  }

  return {
    retryDelaysMs: [60_000],
    async run({ signal }) {
      // A job that fails for good never runs again, and this one must.
      await sweep(signal).catch((error: unknown) => log.error({ error }, 'retention failed'));
      return { runAgainAt: new Date(now().getTime() + HOUR_MS) };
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
