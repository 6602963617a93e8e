import { after, DAY, MINUTE } from '../contract/time.ts';
import type { Log } from '../log.ts';
import type { Store } from '../store/store.ts';
import { noteSuccess } from './failing-jobs.ts';
import { JobFailure, type Job, type JobHandler } from './job.ts';
import { dueAt, LEASE_MS, leasedFrom, updateLeased, type LeasedJob } from './leases.ts';

const LONGEST_RETRY_AFTER_MS = DAY;
/** A job that alone keeps failing is not tried again at every success of another. */
const EARLY_RETRY_MS = 5 * MINUTE;
const NO_FAULT = { failing_since: null, fault_at: null };

export interface JobServices {
  store: Store;
  log: Log;
  now: () => Date;
}

/** Runs one leased job, renewing its lease meanwhile, and records how it ended. */
export async function runJob(
  services: JobServices,
  handler: JobHandler,
  leased: LeasedJob,
  abort: AbortController,
): Promise<void> {
  const { store, log, now } = services;
  const job: Job = {
    id: leased.id,
    submissionKey: leased.submission_key,
    payload: JSON.parse(leased.payload),
    attempt: leased.attempts,
    signal: abort.signal,
  };
  const renewal = setInterval(() => {
    updateLeased(store.db, leased, leasedFrom(now())).then(
      (isHeld) => isHeld || abort.abort(),
      (error: unknown) => log.warn({ error, job: job.id }, 'lease not renewed'),
    );
  }, LEASE_MS / 3);

  try {
    // One run beyond the retries lets a handler tidy up after a crash in its last attempt.
    if (job.attempt > handler.retryDelaysMs.length + 2) {
      throw new JobFailure('The server stopped each time it tried this.', { isFinal: true });
    }
    const outcome = await handler.run(job);
    const next = outcome
      ? { ...dueAt(outcome.runAgainAt, now()), attempts: job.attempt - 1 }
      : ({ state: 'done', finished_at: now().toISOString(), last_error: null } as const);
    await store.transaction((trx) =>
      updateLeased(trx, leased, { ...next, ...NO_FAULT, lease: null }),
    );
    if (!outcome && leased.is_outbound) {
      await noteSuccess(store.db, leased.type, now()).catch((error: unknown) =>
        log.warn({ error, type: leased.type }, 'delayed jobs not brought forward'),
      );
    }
  } catch (error) {
    log.warn({ error, job: job.id, type: leased.type, attempt: job.attempt }, 'job failed');
    await recordFailure(services, handler, leased, job, error);
  } finally {
    clearInterval(renewal);
  }
}

function recordFailure(
  { store, now }: JobServices,
  handler: JobHandler,
  leased: LeasedJob,
  job: Job,
  error: unknown,
): Promise<void> {
  const failure = error instanceof JobFailure ? error : new JobFailure('An unexpected error.');
  const delayMs = failure.isFinal ? undefined : handler.retryDelaysMs[job.attempt - 1];
  const at = now().toISOString();
  const isFault = failure.blames === 'service' && leased.is_outbound === 1;
  const fault = isFault ? { failing_since: leased.failing_since ?? at, fault_at: at } : NO_FAULT;
  const released = { ...fault, lease: null, last_error: failure.message };
  return store.transaction(async (trx) => {
    if (delayMs !== undefined) {
      const askedMs = Math.min(failure.retryAfterMs, LONGEST_RETRY_AFTER_MS);
      const inAtLeast = (ms: number) => after(at, Math.max(ms, askedMs)).toISOString();
      const times = {
        run_at: inAtLeast(delayMs),
        early_at: inAtLeast(EARLY_RETRY_MS),
        timed_at: at,
      };
      await updateLeased(trx, leased, { ...released, ...times });
      return;
    }
    // Taken before the row, as erasure does, so that `onFailed` never writes for an erased key.
    if (job.submissionKey) await store.lock(trx, job.submissionKey);
    const ended = { ...released, state: 'failed', finished_at: at } as const;
    if (await updateLeased(trx, leased, ended)) {
      await handler.onFailed?.(trx, job, failure.message, failure);
    }
  });
}
