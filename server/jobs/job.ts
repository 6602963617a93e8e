import type { Trx } from '../store/store.ts';

export interface Job {
  id: number;
  submissionKey: string | null;
  payload: unknown;
  /** From 1. A run that crashed counts; one that was put off does not. */
  attempt: number;
  /** Fires when the lease is lost, the job is erased, or the server can wait no longer to stop. */
  signal: AbortSignal;
}

/** A job runs at least once, so a handler must be safe to repeat. */
export interface JobHandler {
  /** Returning `runAgainAt` puts the job off; that is also how a job recurs. */
  run: (job: Job) => Promise<{ runAgainAt: Date } | void>;
  /** The waits after each failed attempt. When they are used up the job has failed. */
  retryDelaysMs: readonly number[];
  /** How many of this type one instance runs at once. One unless said. */
  concurrency?: number;
  /** Takes the oldest and the newest job in turn, so that a flood holds up neither what came before it nor after. */
  takesBothEnds?: boolean;
  /** Runs in the transaction that marks the job as failed. */
  onFailed?: (trx: Trx, job: Job, reason: string, failure: JobFailure) => Promise<void>;
}

interface FailureOptions {
  /** Trying again would not help. */
  isFinal?: boolean;
  /**
   * Whose trouble it is. The desk shows the service's on every page, and the record's on that
   * record alone. Unless said, a final failure is the record's and any other is the service's.
   */
  blames?: 'service' | 'record';
  /** The service asked for at least this wait. */
  retryAfterMs?: number;
  cause?: unknown;
}

/** A failure whose message is fit for staff to read. Any other error's message is never stored. */
export class JobFailure extends Error {
  readonly isFinal: boolean;
  readonly blames: 'service' | 'record';
  readonly retryAfterMs: number;

  constructor(message: string, options: FailureOptions = {}) {
    super(message, options);
    this.isFinal = options.isFinal ?? false;
    this.blames = options.blames ?? (this.isFinal ? 'record' : 'service');
    this.retryAfterMs = options.retryAfterMs ?? 0;
  }
}

const WITHHELD = 'It was withheld: ';

/** Ends a job whose delivery should not go. */
export const withheld = (why: string) => new JobFailure(WITHHELD + why, { isFinal: true });

export const isWithheld = (reason: string | null) => reason?.startsWith(WITHHELD) ?? false;
