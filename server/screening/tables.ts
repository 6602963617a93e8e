import type { AttemptState, NextStep, ScreeningState } from '../contract/follow-up/screening.ts';

export interface ScreeningTables {
  /** See `saved-settings.ts`. `value` is JSON. */
  follow_up_settings: { name: string; value: string };
  /** One row for each application that consented while calling was set up. */
  screenings: {
    submission_key: string;
    state: ScreeningState;
    /** A sentence on why it is in that state. */
    note: string | null;
    next_try_at: string | null;
    next_step: NextStep | null;
    /** A JSON array of sentences. */
    reasons: string | null;
    changed_at: string;
    /** Why this call is a person's for good, in a sentence. */
    handed_over: string | null;
    /** The next step whose email failed. */
    failed_letter: string | null;
  };
  /** Written before the platform is asked to dial. */
  call_attempts: {
    /** Sent as the call's name, by which the call is found again. */
    id: string;
    submission_key: string;
    /** E.164. */
    number: string;
    state: AttemptState;
    /** JSON: the brief as it was when dialling. */
    brief: string;
    started_at: string;
    platform_id: string | null;
    ended_at: string | null;
    ended_reason: string | null;
    transcript: string | null;
    summary: string | null;
    /** A JSON array with the answer to each of the brief's questions, or null for none. */
    answers: string | null;
  };
  /** A row outlives the application that it was made on. */
  call_stops: {
    submission_key: string;
    /** See `number-hash.ts`. Null if what was typed is no number. */
    number_hash: string | null;
    stopped_by: 'applicant' | 'staff';
    stopped_at: string;
  };
}
