import type { Generated } from 'kysely';

export interface EventTables {
  events: {
    id: Generated<number>;
    name: string;
    time_zone: string;
    /** A JSON array of names. */
    roles: string;
    created_at: string;
  };
  /** At most one for an event. */
  pairing_codes: {
    event_id: number;
    code: string;
    issued_at: string;
    expires_at: string;
    is_used: 0 | 1;
  };
  /** Tablets that have paired, at any time. */
  tablets: {
    /** What a CV link calls the tablet. */
    number: Generated<number>;
    tablet_id: string;
    name: string;
    event_id: number;
    /** The code of its latest pairing. */
    code: string;
    /** Null while revoked. */
    token_hash: string | null;
    revoked_at: string | null;
    link_secret: string;
    last_heard_at: string;
    /** The last check-in, with the counts that it gave. */
    reported_at: string | null;
    captured: Generated<number>;
    waiting: Generated<number>;
    parked: Generated<number>;
    /** A JSON array of sequence numbers. Null until the tablet has reported any list. */
    discarded: string | null;
  };
  /** Every event that a tablet has been paired with. */
  tablet_events: { tablet_id: string; event_id: number };
  /**
   * A row gives an event a tablet's numbers from the row before it up to `last_sequence`. Those
   * after the last row belong to the event that the tablet is paired with.
   */
  tablet_moves: { tablet_id: string; last_sequence: number; event_id: number };
  /** Names no submission, so it can outlast an erasure, and an erased entry is no gap. */
  tablet_arrivals: {
    tablet_id: string;
    sequence: number;
    /** Set once the numbers on both sides have come. A row that lacks it is only slower to read. */
    is_inner: Generated<0 | 1>;
  };
  /** Outlasts an erased note whose application has not come, so that a replay cannot restore it. */
  note_revisions: { submission_key: string; revision: number };
  /** Files that staff erased while their link still works. */
  discarded_cvs: { submission_key: string; sha256: string };
}
