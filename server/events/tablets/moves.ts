import type { Delivery } from '../../contract/events/desk-tablets.ts';
import type { Db, Trx } from '../../store/store.ts';
import type { EventTables } from '../tables.ts';

const addMove = (trx: Trx<EventTables>, move: EventTables['tablet_moves']) =>
  trx
    .insertInto('tablet_moves')
    .values(move)
    .onConflict((conflict) => conflict.doNothing())
    .execute();

/** Gives the event that a tablet is leaving every number that it is known to have used. */
export async function leaveEvent(
  trx: Trx<EventTables>,
  tablet: { tablet_id: string; event_id: number; captured: number },
  captured = 0,
) {
  const { tablet_id, event_id } = tablet;
  const { highest } = await trx
    .selectFrom('tablet_arrivals')
    .select(({ fn }) => fn.max<number | null>('sequence').as('highest'))
    .where('tablet_id', '=', tablet_id)
    .executeTakeFirstOrThrow();
  await addMove(trx, {
    tablet_id,
    event_id,
    last_sequence: Math.max(captured, tablet.captured, highest ?? 0),
  });
}

/** A tablet on 0.1.0 moves without giving its count, so its late entries show where it moved. */
export async function extendMove(
  trx: Trx<EventTables>,
  tabletId: string,
  sequence: number,
  eventId: number,
) {
  const before = await trx
    .selectFrom('tablet_moves')
    .selectAll()
    .where('tablet_id', '=', tabletId)
    .where('last_sequence', '=', sequence - 1)
    .where('event_id', '=', eventId)
    .executeTakeFirst();
  if (before) await addMove(trx, { ...before, last_sequence: sequence });
}

/** The numbers that a tablet gave out at one event, of all those up to `last`. */
export async function numbersAt(
  db: Db<EventTables>,
  tablet: { tablet_id: string; event_id: number },
  eventId: number,
  last: number,
): Promise<Delivery['numbers']> {
  const moves = await db
    .selectFrom('tablet_moves')
    .select(['last_sequence', 'event_id'])
    .where('tablet_id', '=', tablet.tablet_id)
    .orderBy('last_sequence')
    .execute();
  const numbers: Delivery['numbers'] = [];
  let from = 1;
  for (const { last_sequence: to, event_id } of [...moves, { ...tablet, last_sequence: last }]) {
    if (event_id === eventId && from <= to) {
      const previous = numbers.at(-1);
      if (previous?.to === from - 1) previous.to = to;
      else numbers.push({ from, to });
    }
    from = to + 1;
  }
  return numbers;
}
