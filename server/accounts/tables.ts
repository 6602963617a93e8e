import type { Generated } from 'kysely';
import type { LinkPurpose, Role } from '../contract/desk/accounts.ts';

/** Tokens are stored as hashes, so a copy of the database signs nobody in. */
export interface AccountTables {
  users: {
    id: Generated<number>;
    name: string;
    email: string;
    email_normalised: string;
    role: Role;
    password_hash: string;
    created_at: string;
    signed_in_at: string;
    /** In base32. Null while the second factor is off. */
    totp_secret: string | null;
    /** The half-minute of the last code that was taken. No code up to it is taken again. */
    totp_step: number | null;
    /** A JSON array with the hashes of those that are unused. */
    recovery_codes: string | null;
  };
  sessions: {
    token_hash: string;
    user_id: number;
    expires_at: string;
    /** A second factor that is being set up. It counts for nothing until a code confirms it. */
    offered_secret: string | null;
  };
  sign_in_rules: { name: 'second-factor'; is_on: 0 | 1 };
  account_links: {
    id: Generated<number>;
    token_hash: string;
    purpose: LinkPurpose;
    role: Role;
    /** Normalised. Null on a first-run link, whose holder gives their own. */
    email: string | null;
    /** The owner who made it. It is good only while they are one. */
    created_by: number | null;
    expires_at: string;
  };
}
