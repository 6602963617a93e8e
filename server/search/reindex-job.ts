import * as z from 'zod/mini';
import { HOUR, MINUTE } from '../contract/time.ts';
import type { JobHandler } from '../jobs/job.ts';
import { alreadyLocked } from '../records/locked.ts';
import type { Services } from '../services.ts';
import { updateIndex } from './search-index.ts';
import type { SearchTables } from './tables.ts';

/** A migration queues this, with the payload `{}`, when what the index holds has changed. */
export const REINDEX_JOB = 'reindex';

/** Few enough that an application which arrives meanwhile does not notice the wait. */
const BATCH = 25;

const payloadSchema = z.object({ before: z.optional(z.int()) });

/** Newest first. Each batch queues the next, and nobody else hears of any of it. */
export function reindexJob(services: Services<SearchTables>): JobHandler {
  const { store, jobs } = services;
  return {
    retryDelaysMs: [MINUTE, 10 * MINUTE, HOUR, 24 * HOUR],
    run: (job) =>
      store.transaction(async (trx) => {
        const { before } = z.parse(payloadSchema, job.payload);
        const batch = await trx
          .selectFrom('submissions')
          .select(['id', 'key'])
          .$if(before !== undefined, (query) => query.where('id', '<', before ?? 0))
          .orderBy('id', 'desc')
          .limit(BATCH)
          .execute();
        // Locked in one order, so that no two writers deadlock.
        for (const key of batch.map((row) => row.key).sort()) {
          await store.lock(trx, key);
          await updateIndex(services, alreadyLocked(services, trx, key));
        }
        if (batch.length < BATCH) return;
        const payload = { before: batch.at(-1)?.id };
        await jobs.add(trx, { type: REINDEX_JOB, payload, isOutbound: false });
      }),
  };
}
