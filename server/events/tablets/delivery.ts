import type { Delivery } from '../../contract/events/desk-tablets.ts';
import { SILENT_AFTER_MINUTES } from '../../contract/events/pairing.ts';
import { after, MINUTE } from '../../contract/time.ts';
import { latestTablets } from '../../records/tablet-senders.ts';
import type { Db } from '../../store/store.ts';
import type { EventTables } from '../tables.ts';
import { arrivalsOf, type Ranges } from './arrivals.ts';
import { numbersAt } from './moves.ts';

/** Anyone can make up a `tabletId`, so the tablets that never paired are held to the latest few. */
const MOST_UNPAIRED = 50;

const upTo = (last: number): Ranges => (last > 0 ? [{ from: 1, to: last }] : []);

const sizeOf = (ranges: Ranges) => ranges.reduce((sum, { from, to }) => sum + to - from + 1, 0);

/** The parts of `ranges` that lie in none of `taken`, which do not overlap. */
function without(ranges: Ranges, taken: Ranges): Ranges {
  const inOrder = taken.toSorted((a, b) => a.from - b.from);
  return ranges.flatMap(({ from, to }) => {
    const inside = inOrder.filter((other) => other.from <= to && other.to >= from);
    return [...inside.map((other) => other.from), to + 1]
      .map((next, index) => ({ from: (inside[index - 1]?.to ?? from - 1) + 1, to: next - 1 }))
      .filter((gap) => gap.from <= gap.to);
  });
}

/** An entry that was discarded on the tablet but has arrived all the same counts as arrived. */
function countsOf(numbers: Ranges, arrivals: Ranges, discards: number[], isSilent: boolean) {
  const missing = without(numbers, arrivals);
  const discarded = [...new Set(discards)].map((number) => ({ from: number, to: number }));
  const gaps = without(missing, discarded);
  const captured = sizeOf(numbers);
  return {
    isSilent,
    numbers,
    captured: isSilent && captured === 0 ? null : captured,
    arrived: captured - sizeOf(missing),
    discarded: sizeOf(missing) - sizeOf(gaps),
    gaps,
  };
}

export async function pairedDeliveries(
  db: Db<EventTables>,
  now: Date,
  eventId?: number,
): Promise<Delivery[]> {
  let query = db
    .selectFrom('tablets')
    .innerJoin('events', 'events.id', 'tablets.event_id')
    .selectAll('tablets')
    .select('events.name as eventName')
    .orderBy('tablets.event_id', 'desc')
    .orderBy('tablets.number');
  if (eventId !== undefined) {
    const ofEvent = db.selectFrom('tablet_events').where('event_id', '=', eventId);
    query = query.where('tablet_id', 'in', ofEvent.select('tablet_id'));
  }
  const silentSince = after(now, -SILENT_AFTER_MINUTES * MINUTE).toISOString();

  return Promise.all(
    (await query.execute()).map(async (tablet) => {
      const {
        tablet_id: tabletId,
        name,
        eventName,
        reported_at: at,
        captured,
        waiting,
        parked,
      } = tablet;
      // Nothing more can be captured for an event that the tablet has left.
      const hasLeft = eventId !== undefined && eventId !== tablet.event_id;
      const isSilent = !hasLeft && (at === null || at < silentSince);
      const arrivals = await arrivalsOf(db, tabletId);
      const last = Math.max(captured, arrivals.at(-1)?.to ?? 0);
      const numbers =
        eventId === undefined ? upTo(last) : await numbersAt(db, tablet, eventId, last);
      return {
        tabletId,
        ...countsOf(numbers, arrivals, JSON.parse(tablet.discarded ?? '[]') as number[], isSilent),
        pairing: { name, eventId: tablet.event_id, eventName, revokedAt: tablet.revoked_at },
        report: at === null ? null : { at, captured, waiting, parked },
        lastHeardAt: tablet.last_heard_at,
      };
    }),
  );
}

export async function unpairedDeliveries(db: Db<EventTables>): Promise<Delivery[]> {
  const paired = db.selectFrom('tablets').select('tablet_id').$asScalar();
  const tablets = await latestTablets(db, paired, MOST_UNPAIRED);
  return Promise.all(
    tablets.map(async ({ tabletId, lastHeardAt }) => {
      const arrivals = await arrivalsOf(db, tabletId);
      const counts = countsOf(upTo(arrivals.at(-1)?.to ?? 0), arrivals, [], true);
      return { tabletId, ...counts, pairing: null, report: null, lastHeardAt };
    }),
  );
}
