import { randomUUID } from 'node:crypto';
import * as z from 'zod/mini';
import { after, MINUTE, SECOND } from '../contract/time.ts';
import { giveWay } from '../give-way.ts';
import type { JobHandler } from '../jobs/job.ts';
import { eraseKey } from '../records/erase.ts';
import { unlessErased } from '../records/locked.ts';
import type { Services } from '../services.ts';
import type { Trx } from '../store/store.ts';
import { putOffScrub } from './scrub-job.ts';

export const ERASE_JOB = 'erase';

/** The request that decided an erasure has it to itself for this long, and the job after that. */
export const HEAD_START_MS = 20 * SECOND;

const payloadSchema = z.object({ act: z.string(), ids: z.array(z.int()) });

/** Gives the name of the act. */
export async function promiseErasure({ jobs, now }: Services, trx: Trx, ids: number[]) {
  const act = `${ERASE_JOB}:${randomUUID()}`;
  const runAt = after(now(), HEAD_START_MS);
  const payload = { act, ids };
  await jobs.add(trx, { type: ERASE_JOB, onceKey: act, payload, runAt, isOutbound: false });
  return act;
}

/** The numbers of the records whose erasure is under way. */
export async function promisedIds(trx: Trx): Promise<Set<number>> {
  const jobs = await trx
    .selectFrom('jobs')
    .select('payload')
    .where('state', '=', 'pending')
    .where('type', '=', ERASE_JOB)
    .execute();
  return new Set(jobs.flatMap(({ payload }) => payloadSchema.parse(JSON.parse(payload)).ids));
}

/** False if `signal` fired first. */
export async function eraseInTurn(
  services: Services,
  { act, ids }: z.infer<typeof payloadSchema>,
  signal?: AbortSignal,
): Promise<boolean> {
  const { store } = services;
  for (const id of ids) {
    if (signal?.aborted) return false;
    const found = store.db.selectFrom('submissions').select('key').where('id', '=', id);
    const whole = await found.where('fingerprint', 'is not', null).executeTakeFirst();
    if (whole) {
      await unlessErased(services, whole.key, async ({ trx, key }) => {
        await eraseKey(services, trx, key);
        await putOffScrub(services, trx);
      });
      // What is erased is overwritten by way of the log, which a full disk has no room to let grow.
      await store.checkpoint();
    }
    await giveWay();
  }
  await store.transaction((trx) => trx.deleteFrom('jobs').where('once_key', '=', act).execute());
  return true;
}

export function eraseHandler(services: Services): JobHandler {
  return {
    retryDelaysMs: [MINUTE],
    async run({ payload, signal }) {
      try {
        if (await eraseInTurn(services, payloadSchema.parse(payload), signal)) return undefined;
      } catch (error) {
        // The audit record says that these are erased, so this must never fail for good.
        services.log.error({ error }, 'erasure not finished');
      }
      return { runAgainAt: after(services.now(), MINUTE) };
    },
  };
}

/** At a start, no request of this process is at work on them. */
export async function resumeErasures({ store: { db }, jobs }: Services): Promise<void> {
  const unfinished = db
    .selectFrom('jobs')
    .select('id')
    .where('state', 'in', ['pending', 'failed'])
    .where('type', '=', ERASE_JOB);
  for (const { id } of await unfinished.execute()) await jobs.retry(db, id);
}
