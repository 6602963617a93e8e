import type { Generated } from 'kysely';

/** A `held` job waits for the owner's word, after a restore; a `parked` one, in a burst. */
export type JobState = 'pending' | 'done' | 'failed' | 'held' | 'parked';

export interface JobTables {
  jobs: {
    id: Generated<number>;
    type: string;
    submission_key: string | null;
    /** JSON. */
    payload: string;
    once_key: string | null;
    is_outbound: 0 | 1;
    state: JobState;
    /** When it is due or, while it runs, when its lease lapses. */
    run_at: string;
    /** What the clock said when `run_at` was last set. Null: as `created_at`. */
    timed_at: string | null;
    /** Names the run that holds it. */
    lease: string | null;
    attempts: number;
    last_error: string | null;
    created_at: string;
    finished_at: string | null;
    /** Since when its service has held it up, and when that last failed. */
    failing_since: string | null;
    fault_at: string | null;
    /** From when another job's success may cut its wait short. */
    early_at: string | null;
  };
  /** What is wrong with a service, where no job shows it. */
  service_faults: {
    name: string;
    service_id: string;
    service_name: string;
    cause: string;
    since: string;
  };
}
