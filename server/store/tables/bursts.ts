import type { SubmissionKind } from './records.ts';

export interface BurstTables {
  /** The records whose automatic follow-up waits for staff. Releasing one deletes its row. */
  burst_entries: {
    submission_key: string;
    /** The number of the submission that passed the rate. */
    burst_id: number;
    kind: SubmissionKind;
    received_at: string;
  };
}
