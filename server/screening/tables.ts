import type { Generated } from 'kysely';
import type { AttemptState, NextStep, ScreeningState } from '../contract/follow-up/screening.ts';

export interface ScreeningTables {
  /** See `saved-settings.ts`. `value` is JSON. */
  follow_up_settings: { name: string; value: string };
  /** One row for each application. 0.1.0 made one only for those that it could call. */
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
    /** Its receipt carries a `screeningUrl`, also when it is given again. */
    has_link: Generated<0 | 1>;
    /** The screening questions have been put, so one that is added later is not. */
    is_asked: Generated<0 | 1>;
    /** JSON: the rules for the CV as they were when the latest answers were given. */
    cv_rules: string | null;
    /** The latest sign that the applicant is writing. */
    writing_began_at: string | null;
    written_at: string | null;
    /** These two follow the application's status. The time is empty while that is `new`. */
    is_decided: Generated<0 | 1>;
    attended_at: Generated<string>;
  };
  /** Written before the platform is asked to dial. */
  call_attempts: {
    /** Sent as the call's name, by which the call is found again. */
    id: string;
    submission_key: string;
    /** E.164. */
    number: string;
    state: AttemptState;
    /** JSON: the plan as it was when dialling, with the questions that the call asks. */
    brief: string;
    started_at: string;
    platform_id: string | null;
    ended_at: string | null;
    ended_reason: string | null;
    transcript: string | null;
    summary: string | null;
    /** A JSON array with the answer to each of those questions, or null for none. */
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
