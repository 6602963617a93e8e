import type { Services } from '../services.ts';
import { JobFailure, type Job, type JobHandler } from '../jobs/job.ts';
import { RETRIES_OVER_THREE_DAYS } from '../jobs/retry-delays.ts';
import { alreadyLocked, unlessErased, type Locked } from './records.ts';

/** These names are stored, so they never change. */
export const JOB_TYPES = [
  'webhook',
  'applicant-email',
  'staff-alert',
  'call-dial',
  'call-follow',
  'call-decide',
  'call-forget',
] as const;

export type JobType = (typeof JOB_TYPES)[number];

interface JobDetails {
  payload?: object;
  runAt?: Date;
  /** The job is added once for this submission and this word. */
  once?: string;
}

export function addJob(
  { jobs }: Services,
  { trx, key }: Locked,
  type: JobType,
  { once, ...details }: JobDetails = {},
): Promise<void> {
  const onceKey = once && `${type}:${key}:${once}`;
  return jobs.add(trx, { ...details, type, submissionKey: key, isOutbound: true, onceKey });
}

export type Outcome = Awaited<ReturnType<JobHandler['run']>>;

interface SubmissionJob {
  /** What the timeline calls it. */
  label: (payload: unknown) => string;
  concurrency?: number;
  run: (key: string, job: Job) => Promise<Outcome>;
  onFailed?: (locked: Locked, reason: string) => Promise<void>;
}

/** A handler that is retried for three days, and whose troubles reach the timeline. */
export function submissionJob(services: Services, definition: SubmissionJob): JobHandler {
  const { label, concurrency, run, onFailed } = definition;
  return {
    retryDelaysMs: RETRIES_OVER_THREE_DAYS,
    concurrency,

    async run(job) {
      const key = job.submissionKey;
      if (key === null) return;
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

    async onFailed(trx, job, reason) {
      if (job.submissionKey === null) return;
      const locked = alreadyLocked(services, trx, job.submissionKey);
      await locked.note('follow-up-failed', `${label(job.payload)} failed. ${reason}`);
      await onFailed?.(locked, reason);
    },
  };
}
