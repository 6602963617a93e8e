import { notFound } from '../../http/api-error.ts';
import type { Tablet } from '../../http/callers.ts';
import type { Db, Trx } from '../../store/store.ts';
import { hashOf } from '../../tokens.ts';
import type { EventTables } from '../tables.ts';

export async function tabletFromToken(db: Db<EventTables>, token: string): Promise<Tablet | null> {
  const tablet = await db
    .selectFrom('tablets')
    .select(['tablet_id as tabletId', 'event_id as eventId'])
    .where('token_hash', '=', hashOf(token, 'hex'))
    .executeTakeFirst();
  return tablet ?? null;
}

/** The code goes too, or whoever has the tablet could simply pair it again. */
export async function revoke(trx: Trx<EventTables>, tabletId: string, now: Date): Promise<void> {
  const tablet = await findTablet(trx, tabletId);
  if (!tablet) throw notFound('paired tablet');
  await trx.deleteFrom('pairing_codes').where('code', '=', tablet.code).execute();
  await trx
    .updateTable('tablets')
    .set({ token_hash: null, revoked_at: tablet.revoked_at ?? now.toISOString() })
    .where('tablet_id', '=', tabletId)
    .execute();
}

/** Undefined for a tablet that has never paired. */
export function findTablet(db: Db<EventTables>, tabletId: string) {
  return db.selectFrom('tablets').selectAll().where('tablet_id', '=', tabletId).executeTakeFirst();
}
