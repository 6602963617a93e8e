import type * as z from 'zod/mini';
import type { Pairing, pairWithEvent } from '../../contract/events/pairing.ts';
import type { Services } from '../../services.ts';
import type { Store, Trx } from '../../store/store.ts';
import { requireEvent } from '../event-queries.ts';
import { redeemCode } from './pairing-codes.ts';
import { findTablet, hashToken, newSecret } from './tokens.ts';

/** Keeps an entry that is arriving from slipping past its tablet's first pairing. */
export const lockTablet = (store: Store, trx: Trx, tabletId: string) =>
  store.lock(trx, `tablet ${tabletId}`);

async function adoptEarlierEntries(trx: Trx, tabletId: string, eventId: number): Promise<void> {
  for (const table of ['applications', 'messages'] as const) {
    await trx
      .updateTable(table)
      .set({ event_id: eventId })
      .where('tablet_id', '=', tabletId)
      .where('event_id', 'is', null)
      .execute();
  }
}

export function pair(
  { store, now }: Services,
  { code, tabletId, name, resetPin = false }: z.output<typeof pairWithEvent.json>,
): Promise<Pairing> {
  return store.transaction(async (trx) => {
    await lockTablet(store, trx, tabletId);
    const eventId = await redeemCode(trx, code, { mustBeFresh: resetPin, now: now() });
    if (!(await findTablet(trx, tabletId))) await adoptEarlierEntries(trx, tabletId, eventId);

    const token = newSecret();
    const renewed = {
      name,
      code,
      event_id: eventId,
      token_hash: hashToken(token),
      revoked_at: null,
      last_heard_at: now().toISOString(),
    };
    const cvLinkSigner = await trx
      .insertInto('tablets')
      .values({ ...renewed, tablet_id: tabletId, link_secret: newSecret() })
      .onConflict((conflict) => conflict.column('tablet_id').doUpdateSet(renewed))
      .returning(['number as tabletNumber', 'link_secret as secret'])
      .executeTakeFirstOrThrow();
    await trx
      .insertInto('tablet_events')
      .values({ tablet_id: tabletId, event_id: eventId })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return { token, cvLinkSigner, event: await requireEvent(trx, eventId) };
  });
}
