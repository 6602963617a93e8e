import type { JobKind } from '../jobs/job-kind.ts';
import { isWithheld, JobFailure, type Job, type JobHandler } from '../jobs/job.ts';
import { RETRIES_OVER_THREE_DAYS } from '../jobs/retry-delays.ts';
import type { Services } from '../services.ts';
import { withTables } from '../store/store.ts';
import { parkIfInBurst } from './burst-hold.ts';
import { alreadyLocked, unlessErased, type Locked } from './locked.ts';

interface JobDetails {
  payload?: object;
  runAt?: Date;
  /** The job is added once for this submission and this word. */
  once?: string;
}

/** Adds an outbound job for a record. Its type is stored, so the name never changes. */
export function addJob(
  { jobs }: Services,
  { trx, key }: Locked,
  type: string,
  { once, ...details }: JobDetails = {},
): Promise<void> {
  const onceKey = once && `${type}:${key}:${once}`;
  return jobs.add(trx, { ...details, type, submissionKey: key, isOutbound: true, onceKey });
}

export type JobOutcome = Awaited<ReturnType<JobHandler['run']>>;

interface RecordJob<Own> extends Pick<JobKind, 'label'> {
  concurrency?: number;
  /** Nobody asked for it, so it waits while its record is in a burst. */
  isAutomatic?: boolean;
  run: (key: string, job: Job) => Promise<JobOutcome>;
  onFailed?: (locked: Locked<Own>, reason: string, job: Job, failure: JobFailure) => Promise<void>;
}

/** A handler that is retried for three days, and whose troubles reach the timeline. */
export function recordJob<Own>(services: Services<Own>, definition: RecordJob<Own>): JobHandler {
  const { label, concurrency, isAutomatic, run, onFailed } = definition;
  return {
    retryDelaysMs: RETRIES_OVER_THREE_DAYS,
    concurrency,
    async run(job) {
      const key = job.submissionKey;
      if (key === null) return;
      if (isAutomatic && (await parkIfInBurst(services as unknown as Services, key, job)))
        return { runAgainAt: services.now() };
      try {
        return await run(key, job);
      } catch (error) {
        if (job.attempt === 1 && error instanceof JobFailure && !error.isFinal) {
          const summary = `${label(job.payload)} is delayed, and will be tried again. ${error.message}`;
          await unlessErased(services, key, ({ note }) => note('follow-up-delayed', summary));
        }
        throw error;
      }
    },
    async onFailed(trx, job, reason, failure) {
      if (job.submissionKey === null) return;
      const locked = alreadyLocked(services, withTables<Own>(trx), job.submissionKey);
      const ending = isWithheld(reason) ? 'was not sent' : 'failed';
      await locked.note('follow-up-failed', `${label(job.payload)} ${ending}. ${reason}`);
      await onFailed?.(locked, reason, job, failure);
    },
  };
}
