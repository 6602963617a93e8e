import type { Selectable } from 'kysely';
import type { ApplicationReceipt, MessageReceipt } from '../contract/receipts.ts';
import { referenceFor } from '../contract/reference.ts';
import { builtOnce, insertGivingId } from '../store/built-once.ts';
import type { Db, Store, Trx } from '../store/store.ts';
import type { AttachmentTables } from '../store/tables/records.ts';

export type Submission = Selectable<AttachmentTables['submissions']>;

export const KINDS = ['application', 'message'] as const;

const selectSubmission = builtOnce((db, { key }: { key: string }) =>
  db.selectFrom('submissions').selectAll().where('key', '=', key),
);

export async function findSubmission(db: Db, key: string): Promise<Submission | undefined> {
  return (await selectSubmission(db, { key })).at(0);
}

const insertSubmission = insertGivingId('submissions');

/** Gives a new key its number. */
export async function addSubmission(trx: Trx, row: Omit<Submission, 'id'>): Promise<Submission> {
  return { id: await insertSubmission(trx, row), ...row };
}

/**
 * Every write for a key begins here, and stores nothing if the key `isErased`. The lock makes
 * that hold against an erasure on another instance too. Undefined: the key has not arrived.
 */
export async function lockSubmission(
  store: Pick<Store, 'lock'>,
  trx: Trx,
  key: string,
): Promise<Submission | undefined> {
  await store.lock(trx, key);
  return findSubmission(trx, key);
}

export function isErased(submission: Submission | undefined): boolean {
  return submission?.fingerprint === null;
}

export function receiptFor({ id, key, kind }: Submission): ApplicationReceipt | MessageReceipt {
  const number = kind === 'application' ? { applicationId: id } : { messageId: id };
  return { ...number, key, reference: referenceFor(key) };
}
