import type { Generated } from 'kysely';

/** A `source` is the keyed hash of an address. Its rows go once they count for nothing. */
export interface SourceTables {
  /** The latest forms of each source that has sent more than one. */
  source_forms: {
    id: Generated<number>;
    source: string;
    at: string;
    /** Kept only while a burst may still have to take the record in. */
    submission_key: string | null;
    /** Set on a form that passed the rate. */
    burst_id: number | null;
  };
  source_bytes: { source: string; bytes: number; resets_at: string };
}
