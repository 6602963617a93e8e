import { setTimeout as delay } from 'node:timers/promises';
import * as z from 'zod/mini';
import type { Services } from '../services.ts';
import type { Job, JobHandler } from '../jobs/job.ts';
import { cvChunks } from '../records/cvs.ts';
import type { AddedCv } from '../records/hooks.ts';
import type { Db, Trx } from '../store/store.ts';
import { CvReader } from './read/cv-reader.ts';
import type { Reading } from './read/reading.ts';
import { updateIndex } from './search-index.ts';

export const READ_CV_JOB = 'read-cv';

/** Reading slows a tablet's sync, so it waits for a lull, but not for ever. */
const LULL_MS = 200;
const MAX_WAIT_MS = 10_000;

const payloadSchema = z.object({ cvId: z.int() });

function findCv(db: Db, job: Job) {
  return db
    .selectFrom('cvs')
    .select(['id', 'submission_key', 'size', 'format'])
    .where('id', '=', z.parse(payloadSchema, job.payload).cvId)
    .executeTakeFirst();
}

export function createCvReading({ store, jobs }: Services) {
  const reader = new CvReader();
  let lastArrival = -Infinity;

  function queue(trx: Trx, { id, submissionKey }: AddedCv): Promise<void> {
    lastArrival = performance.now();
    return jobs.add(trx, {
      type: READ_CV_JOB,
      submissionKey,
      payload: { cvId: id },
      isOutbound: false,
    });
  }

  async function lull(signal: AbortSignal) {
    const deadline = performance.now() + MAX_WAIT_MS;
    while (performance.now() < Math.min(lastArrival + LULL_MS, deadline)) {
      await delay(LULL_MS / 4, undefined, { signal });
    }
  }

  /** The CV is looked for again under the lock, since it may have been erased while it was read. */
  async function save(trx: Trx, job: Job, reading: Reading) {
    if (job.submissionKey) await store.lock(trx, job.submissionKey);
    const cv = await findCv(trx, job);
    if (!cv) return;
    await trx
      .insertInto('cv_texts')
      .values({ cv_id: cv.id, ...reading })
      .onConflict((conflict) => conflict.column('cv_id').doUpdateSet(reading))
      .execute();
    if (reading.text) await updateIndex(trx, cv.submission_key);
  }

  const handler: JobHandler = {
    retryDelaysMs: [5_000, 60_000, 10 * 60_000],
    async run(job) {
      await lull(job.signal);
      const cv = await findCv(store.db, job);
      if (!cv) return;
      const file = { format: cv.format, pieces: cvChunks(store.db, cv) };
      const reading = await reader.read(file, job.signal);
      await store.transaction((trx) => save(trx, job, reading));
    },
    onFailed: (trx, job) => save(trx, job, { text: '', problem: 'failed' }),
  };

  return { queue, handler, stop: () => reader.close() };
}
