import type * as z from 'zod/mini';
import type { Pairing, pairWithEvent } from '../../contract/events/pairing.ts';
import { adoptTabletEntries } from '../../records/update.ts';
import type { Services } from '../../services.ts';
import type { Store, Trx } from '../../store/store.ts';
import { hashOf, newToken } from '../../tokens.ts';
import { eventWithOffer } from '../event-queries.ts';
import type { EventTables } from '../tables.ts';
import { leaveEvent } from './moves.ts';
import { redeemCode } from './pairing-codes.ts';
import { findTablet } from './tokens.ts';

/** Keeps an entry that is arriving from slipping past its tablet's first pairing. */
export const lockTablet = (store: Store<EventTables>, trx: Trx<EventTables>, tabletId: string) =>
  store.lock(trx, `tablet ${tabletId}`);

export function pair(
  services: Services<EventTables>,
  { code, tabletId, name, captured, resetPin = false }: z.output<typeof pairWithEvent.json>,
): Promise<Pairing> {
  const { store, now } = services;
  return store.transaction(async (trx) => {
    await lockTablet(store, trx, tabletId);
    const codeEventId = await redeemCode(trx, code, { mustBeFresh: resetPin, now: now() });
    const tablet = await findTablet(trx, tabletId);
    // Any event's fresh code proves that staff are here. It does not say that they mean to move.
    const eventId = tablet && resetPin ? tablet.event_id : codeEventId;
    if (!tablet) await adoptTabletEntries(trx, tabletId, eventId);
    else if (tablet.event_id !== eventId) await leaveEvent(trx, tablet, captured);

    const token = newToken();
    const renewed = {
      name,
      code,
      event_id: eventId,
      token_hash: hashOf(token, 'hex'),
      revoked_at: null,
      last_heard_at: now().toISOString(),
    };
    const cvLinkSigner = await trx
      .insertInto('tablets')
      .values({ ...renewed, tablet_id: tabletId, link_secret: newToken() })
      .onConflict((conflict) => conflict.column('tablet_id').doUpdateSet(renewed))
      .returning(['number as tabletNumber', 'link_secret as secret'])
      .executeTakeFirstOrThrow();
    await trx
      .insertInto('tablet_events')
      .values({ tablet_id: tabletId, event_id: eventId })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return { token, cvLinkSigner, event: await eventWithOffer(services, trx, eventId) };
  });
}
