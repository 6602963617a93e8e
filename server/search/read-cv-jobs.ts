import * as z from 'zod/mini';
import { MEGABYTE } from '../contract/format-size.ts';
import { MINUTE, SECOND } from '../contract/time.ts';
import type { Job, JobHandler } from '../jobs/job.ts';
import { cvChunks, findCv } from '../records/cvs.ts';
import { alreadyLocked, type Locked } from '../records/locked.ts';
import type { StoredCv } from '../records/model.ts';
import type { Services } from '../services.ts';
import { withTables, type Db, type Trx } from '../store/store.ts';
import { storeReading } from './cv-text.ts';
import { createReaders, type Read } from './read/readers.ts';
import type { Reading } from './read/reading.ts';
import { updateIndex } from './search-index.ts';
import type { SearchTables } from './tables.ts';

/** Every CV starts here. Each type of job has its own lane, so these never wait for the others. */
export const READ_CV_JOB = 'read-cv';
/** Scans, large files and whatever the first job could not read in a moment. */
export const READ_SLOWLY_JOB = 'read-cv-slowly';
/** Queued by a migration, for a CV that an earlier release read less well. No feature hears of it. */
const REREAD_JOB = 'reread-cv';

const MAX_QUICK_BYTES = 4 * MEGABYTE;

const payloadSchema = z.object({ cvId: z.int() });

const cvOf = (db: Db<SearchTables>, job: Job) =>
  findCv(db, z.parse(payloadSchema, job.payload).cvId);

type Save = (locked: Locked<SearchTables>, cv: StoredCv, reading: Reading) => Promise<void>;

export function createCvReading(services: Services<SearchTables>) {
  const { store, jobs, emit } = services;
  const readers = createReaders();

  const add = (type: string, { trx, key }: Locked<SearchTables>, cvId: number) =>
    jobs.add(trx, { type, submissionKey: key, payload: { cvId }, isOutbound: false });

  const keep: Save = async (locked, cv, reading) => {
    await storeReading(locked.trx, cv.id, reading);
    await updateIndex(services, locked);
  };

  const finish: Save = async (locked, cv, reading) => {
    await keep(locked, cv, reading);
    await emit(locked, 'cvRead', { cvId: cv.id });
  };

  const finishOrPassOn: Save = async (locked, cv, reading) => {
    const { text, problem } = reading;
    if (problem !== 'waiting' && problem !== 'too-complex') return finish(locked, cv, reading);
    // With or without text, the record's first entry in the index has waited for this job.
    await (text ? keep(locked, cv, reading) : updateIndex(services, locked));
    await add(READ_SLOWLY_JOB, locked, cv.id);
  };

  function handler(read: Read, save: Save, maxBytes = Infinity): JobHandler {
    /** The CV is looked for again under the lock, since it may have been erased while it was read. */
    async function saveUnlessErased(trx: Trx<SearchTables>, job: Job, reading: Reading) {
      if (job.submissionKey) await store.lock(trx, job.submissionKey);
      const cv = await cvOf(trx, job);
      if (cv) await save(alreadyLocked(services, trx, cv.submission_key), cv, reading);
    }
    return {
      retryDelaysMs: [5 * SECOND, MINUTE, 10 * MINUTE],
      async run(job) {
        const cv = await cvOf(store.db, job);
        if (!cv) return;
        const pieces = { [Symbol.asyncIterator]: () => cvChunks(store.db, cv) };
        const reading: Reading =
          cv.size > maxBytes
            ? { text: '', problem: 'waiting' }
            : await read({ format: cv.format, pieces }, job.signal);
        await store.transaction((trx) => saveUnlessErased(trx, job, reading));
      },
      onFailed: (trx, job) =>
        saveUnlessErased(withTables<SearchTables>(trx), job, { text: '', problem: 'failed' }),
    };
  }

  return {
    queue: (locked: Locked<SearchTables>, { id }: { id: number }) => {
      readers.noteArrival();
      return add(READ_CV_JOB, locked, id);
    },
    jobs: {
      [READ_CV_JOB]: {
        ...handler(readers.quickly, finishOrPassOn, MAX_QUICK_BYTES),
        takesBothEnds: true,
      },
      [READ_SLOWLY_JOB]: handler(readers.slowly, finish),
      [REREAD_JOB]: handler(readers.slowly, keep),
    },
    stop: readers.close,
  };
}
