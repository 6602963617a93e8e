import type { Generated } from 'kysely';
import type { CvFormat } from '../../contract/cv/detect-format.ts';
import type { Locale } from '../../contract/locales.ts';

export type SubmissionKind = 'application' | 'message';

interface SubmittedColumns {
  /** The number on the receipt. Applications and messages share one series. */
  id: number;
  key: string;
  reference: string;
  name: string;
  email: string;
  email_normalised: string;
  status: Generated<string>;
  event_id: number | null;
  /** Set on whatever was captured at a kiosk, paired or not. */
  tablet_id: string | null;
  sequence: number | null;
  time_zone: string | null;
  /** By the device's clock: shown, never relied on. */
  captured_at: string | null;
  received_at: string;
  /** A JSON object of what this release did not understand. */
  unknown_fields: string | null;
}

/** A CV or a note can arrive before its application, so what hangs on a submission names its key. */
export interface AttachmentTables {
  /** One row for every key ever acknowledged. Without its fingerprint it is a tombstone. */
  submissions: {
    id: Generated<number>;
    key: string;
    kind: SubmissionKind;
    fingerprint: string | null;
  };
  cvs: {
    id: Generated<number>;
    submission_key: string;
    name: string;
    size: number;
    sha256: string;
    format: CvFormat;
    origin: 'form' | 'kiosk-link' | 'applicant-link';
    /** Exactly one of a key's CVs is current: the first, until staff choose another. */
    is_current: 0 | 1;
    received_at: string;
  };
  cv_chunks: { cv_id: number; position: number; bytes: Buffer };
  /** Those whose bytes were found not to have their hash. */
  damaged_cvs: { cv_id: number; found_at: string };
  notes: {
    id: Generated<number>;
    /** The note's own idempotency key. */
    key: string;
    submission_key: string;
    author: string;
    text: string;
    rating: number | null;
    created_at: string;
  };
  answers: {
    id: Generated<number>;
    submission_key: string;
    question_id: string;
    /** JSON: the question as it was asked, with its rule. */
    question: string;
    answer: string | null;
    given_in: 'form' | 'call' | 'writing';
  };
  timeline: {
    id: Generated<number>;
    submission_key: string;
    at: string;
    type: string;
    summary: string;
    actor: string | null;
  };
}

/** Only `records/` reads and writes these. */
export interface RecordTables {
  applications: SubmittedColumns & {
    phone: string;
    phone_e164: string | null;
    phone_country: string | null;
    locale: Locale | null;
    opening_id: number | null;
    opening_version: number | null;
    linkedin: string | null;
    role: string | null;
    rating: number | null;
    call_consent_text: string | null;
    call_consent_at: string | null;
    /** A JSON object of the fields that have no column, so that a new field needs no migration. */
    more_fields: string | null;
  };
  messages: SubmittedColumns & { message: string };
}
