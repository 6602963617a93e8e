import type { HeldCv } from '../../contract/events/desk-cvs.ts';
import type { StoredCv } from '../../records/model.ts';
import type { Trx } from '../../store/store.ts';
import type { EventTables } from '../tables.ts';

export const toHeldCv = (row: StoredCv): HeldCv => ({
  cvId: row.id,
  name: row.name,
  size: row.size,
  receivedAt: row.received_at,
  isCurrent: row.is_current === 1,
});

/** Keeps the link from storing the same bytes again. */
export async function markDiscarded(
  trx: Trx<EventTables>,
  { submission_key, sha256 }: StoredCv,
): Promise<void> {
  await trx
    .insertInto('discarded_cvs')
    .values({ submission_key, sha256 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
