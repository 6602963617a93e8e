import type { Meeting } from '../../contract/desk/letters.ts';
import type { Letter } from '../render.ts';

export interface LetterTables {
  /** One press of Send. It holds nothing of an applicant, so its key outlives an erasure. */
  mailings: {
    key: string;
    fingerprint: string;
    user_id: number | null;
    sender: string;
    reply_to: string | null;
    status: string | null;
    people: number;
    /** JSON. */
    left_out: string;
    send_at: string;
    undone_at: string | null;
  };
  /** One person's email, kept with the newest of their chosen applications. */
  letters: {
    /** Also its job's `once_key`, and its Message-ID. */
    id: string;
    mailing_key: string;
    submission_key: string;
    /** Equal for the same email to the same person. */
    digest: string;
    /** JSON of a `LetterContent`. */
    content: string;
    /** When the status was set. From then on there is no undo. */
    released_at: string | null;
    sent_at: string | null;
  };
  mailing_attachments: { mailing_key: string; name: string; bytes: Buffer };
  /** Only those that differ from the standard wording. */
  letter_templates: { kind: string; locale: string; subject: string; body: string };
}

export interface LetterContent {
  letter: Letter;
  /** The status that each of the person's chosen applications had at the press, by key. */
  statuses: Record<string, string>;
  meeting?: Meeting & { interviewer: string };
}

export const contentOf = (row: { content: string }) => JSON.parse(row.content) as LetterContent;
