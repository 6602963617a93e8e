import type { Insertable } from 'kysely';
import { builtOnce } from '../store/built-once.ts';
import type { CoreTables, Db } from '../store/store.ts';
import { dueAt } from './leases.ts';

export interface NewJob {
  type: string;
  /** Erasing that submission deletes the job. */
  submissionKey?: string;
  /** Ids, not personal data: a finished job is kept as a record. */
  payload?: unknown;
  /** Whether it reaches the outside world. A restore holds such jobs for the owner. */
  isOutbound: boolean;
  runAt?: Date;
  /** While a job with this key exists, in any state, adding another does nothing. */
  onceKey?: string;
}

export interface Queue {
  /** Pass the transaction that makes the work necessary, so that neither exists alone. */
  add: (db: Db, job: NewJob) => Promise<void>;
  /** Makes a failed, held or waiting job due now, with its attempts afresh. False if it is none. */
  retry: (db: Db, jobId: number) => Promise<boolean>;
  /** For the runner: hear of work added by this instance without waiting for the next poll. */
  onAdded: (listener: (type: string) => void) => void;
}

const insertJob = builtOnce((db, row: Insertable<CoreTables['jobs']>) =>
  db
    .insertInto('jobs')
    .values(row)
    .onConflict((conflict) => conflict.column('once_key').doNothing()),
);

export function createQueue(now: () => Date): Queue {
  let notify: (type: string) => void = () => {};
  return {
    async add(db, job) {
      await insertJob(db, {
        type: job.type,
        submission_key: job.submissionKey,
        payload: JSON.stringify(job.payload ?? null),
        once_key: job.onceKey,
        is_outbound: job.isOutbound ? 1 : 0,
        state: 'pending',
        run_at: (job.runAt ?? now()).toISOString(),
        attempts: 0,
        created_at: now().toISOString(),
      });
      notify(job.type);
    },

    async retry(db, jobId) {
      const job = await db
        .updateTable('jobs')
        .set({
          state: 'pending',
          ...dueAt(now(), now()),
          lease: null,
          attempts: 0,
          finished_at: null,
          early_at: null,
        })
        .where('id', '=', jobId)
        .where('state', '!=', 'done')
        .where((eb) => eb('lease', 'is', null).or('state', '=', 'held'))
        .returning('type')
        .executeTakeFirst();
      if (job) notify(job.type);
      return job !== undefined;
    },

    onAdded(listener) {
      notify = listener;
    },
  };
}
