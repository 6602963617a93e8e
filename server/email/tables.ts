import type { Generated } from 'kysely';
import type { SubmissionKind } from '../store/tables/records.ts';

export type AlertKind = SubmissionKind | 'erasure-request' | 'unknown-call';

export interface EmailTables {
  /** The applications that may write to a mailbox, so that their number can be capped. */
  mailbox_uses: { submission_key: string; mailbox: string; first_at: string };
  staff_alerts: {
    id: Generated<number>;
    submission_key: string;
    kind: AlertKind;
    /** Alerts of one batch go out together. */
    batch: 'site' | 'kiosk';
    created_at: string;
    claimed_until: string | null;
    sent_at: string | null;
  };
}
