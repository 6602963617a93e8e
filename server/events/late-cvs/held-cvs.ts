import type { Selectable } from 'kysely';
import type { HeldCv } from '../../contract/events/desk-cvs.ts';
import type { Trx } from '../../store/store.ts';
import type { RecordTables } from '../../store/tables/records.ts';

export type CvRow = Selectable<RecordTables['cvs']>;

export const toHeldCv = (row: CvRow): HeldCv => ({
  cvId: row.id,
  name: row.name,
  size: row.size,
  receivedAt: row.received_at,
  isCurrent: row.is_current === 1,
});

/** Keeps the link from storing the same bytes again. */
export async function markDiscarded(trx: Trx, { submission_key, sha256 }: CvRow): Promise<void> {
  await trx
    .insertInto('discarded_cvs')
    .values({ submission_key, sha256 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
