import type { RecordEvents } from '../../records/events.ts';
import type { Locked } from '../../records/locked.ts';
import { setEvent } from '../../records/update.ts';
import type { Services } from '../../services.ts';
import type { Trx } from '../../store/store.ts';
import type { EventTables } from '../tables.ts';
import { addArrival } from './arrivals.ts';
import { extendMove } from './moves.ts';
import { lockTablet } from './pair.ts';
import { findTablet } from './tokens.ts';

type Arrival = RecordEvents['received'];

async function stampedEvent(trx: Trx<EventTables>, { stamps: { eventId } }: Arrival) {
  if (eventId === undefined) return undefined;
  const event = trx.selectFrom('events').select('id').where('id', '=', eventId);
  return (await event.executeTakeFirst())?.id;
}

/** Notes that a tablet's entry has come, and gives the event that the tablet is paired with. */
async function arriveFromTablet(
  { store, now }: Services<EventTables>,
  trx: Trx<EventTables>,
  arrival: Arrival,
) {
  const { sender, stamps } = arrival;
  const sending = sender.kind === 'tablet' ? sender.tablet : undefined;
  const tabletId = stamps.tabletId ?? sending?.tabletId;
  if (tabletId === undefined) return undefined;

  await lockTablet(store, trx, tabletId);
  if (stamps.sequence !== undefined) {
    await addArrival(trx, tabletId, stamps.sequence);
    if (stamps.eventId !== undefined && stamps.eventId !== sending?.eventId)
      await extendMove(trx, tabletId, stamps.sequence, stamps.eventId);
  }
  // A rescued entry comes from the desk, and says nothing of how its tablet is now.
  if (!sending) return (await findTablet(trx, tabletId))?.event_id;
  await trx
    .updateTable('tablets')
    .set({ last_heard_at: now().toISOString() })
    .where('tablet_id', '=', sending.tabletId)
    .execute();
  return sending.eventId;
}

/** Files a new submission under its stamped event, or else its tablet's. It refuses nothing. */
export async function recordArrival(
  services: Services<EventTables>,
  locked: Locked<EventTables>,
  arrival: Arrival,
) {
  const { trx } = locked;
  const tabletEvent = await arriveFromTablet(services, trx, arrival);
  const eventId = (await stampedEvent(trx, arrival)) ?? tabletEvent;
  if (eventId !== undefined) await setEvent(locked, arrival.kind, eventId);
}
