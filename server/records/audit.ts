import type { Services } from '../services.ts';
import { isOutage } from '../store/outage.ts';
import type { Db } from '../store/store.ts';
import type { AuditTables } from '../store/tables/audit.ts';
import { KINDS, type Submission } from './submissions.ts';

/** The entry outlives an erasure, so its summary must hold nothing about an applicant. */
export async function addToAudit(
  db: Db,
  { at, ...entry }: Omit<AuditTables['audit'], 'id' | 'at'> & { at: Date },
): Promise<void> {
  await db
    .insertInto('audit')
    .values({ ...entry, at: at.toISOString() })
    .execute();
}

/** For what staff must still be able to do on a full disk. The log then tells of the gap. */
export async function auditIfPossible(
  { store, log }: Services,
  work: (trx: Db) => Promise<void>,
): Promise<void> {
  try {
    await store.transaction(work);
  } catch (error) {
    if (!isOutage(error)) throw error;
    log.error({ error }, 'audit entry not written');
  }
}

/** "1 application", "2,500 messages". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

const MAX_NUMBERS_LISTED = 20;

/** "applications 3, 12 and message 15". */
export function describeRecords(records: Pick<Submission, 'id' | 'kind'>[]): string {
  const phrases = KINDS.flatMap((kind) => {
    const ids = records.flatMap((submission) => (submission.kind === kind ? submission.id : []));
    if (ids.length === 0) return [];
    if (ids.length > MAX_NUMBERS_LISTED) return counted(ids.length, kind);
    return `${kind}${ids.length > 1 ? 's' : ''} ${ids.toSorted((a, b) => a - b).join(', ')}`;
  });
  return phrases.join(' and ');
}
