import { setTimeout as delay } from 'node:timers/promises';
import * as z from 'zod/mini';
import { MINUTE, SECOND } from '../contract/time.ts';
import type { Job, JobHandler } from '../jobs/job.ts';
import { cvChunks, findCv } from '../records/cvs.ts';
import { alreadyLocked, type Locked } from '../records/locked.ts';
import type { Services } from '../services.ts';
import { withTables, type Db, type Trx } from '../store/store.ts';
import { CvReader } from './read/cv-reader.ts';
import type { Reading } from './read/reading.ts';
import { updateIndex } from './search-index.ts';
import type { SearchTables } from './tables.ts';

export const READ_CV_JOB = 'read-cv';

/** Reading slows a tablet's sync, so it waits for a lull, but not for ever. */
const LULL_MS = 200;
const MAX_WAIT_MS = 10_000;

const payloadSchema = z.object({ cvId: z.int() });

const cvOf = (db: Db<SearchTables>, job: Job) =>
  findCv(db, z.parse(payloadSchema, job.payload).cvId);

export function createCvReading(services: Services<SearchTables>) {
  const { store, jobs, emit } = services;
  const reader = new CvReader();
  let lastArrival = -Infinity;

  function queue({ trx, key }: Locked<SearchTables>, { id }: { id: number }): Promise<void> {
    lastArrival = performance.now();
    return jobs.add(trx, {
      type: READ_CV_JOB,
      submissionKey: key,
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
  async function save(trx: Trx<SearchTables>, job: Job, reading: Reading) {
    if (job.submissionKey) await store.lock(trx, job.submissionKey);
    const cv = await cvOf(trx, job);
    if (!cv) return;
    await trx
      .insertInto('cv_texts')
      .values({ cv_id: cv.id, ...reading })
      .onConflict((conflict) => conflict.column('cv_id').doUpdateSet(reading))
      .execute();
    const locked = alreadyLocked(services, trx, cv.submission_key);
    if (reading.text) await updateIndex(services, locked);
    await emit(locked, 'cvRead', { cvId: cv.id });
  }

  const handler: JobHandler = {
    retryDelaysMs: [5 * SECOND, MINUTE, 10 * MINUTE],
    async run(job) {
      await lull(job.signal);
      const cv = await cvOf(store.db, job);
      if (!cv) return;
      const file = { format: cv.format, pieces: cvChunks(store.db, cv) };
      const reading = await reader.read(file, job.signal);
      await store.transaction((trx) => save(trx, job, reading));
    },
    onFailed: (trx, job) =>
      save(withTables<SearchTables>(trx), job, { text: '', problem: 'failed' }),
  };

  return { queue, handler, stop: () => reader.close() };
}
