import type { Db } from '../store/store.ts';
import type { AuditTables } from '../store/tables/audit.ts';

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

/** "1 application", "2,500 messages". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}
