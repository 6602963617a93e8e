import type { Delivery } from '../../contract/events/desk-tablets.ts';
import { SILENT_AFTER_MINUTES } from '../../contract/events/pairing.ts';
import { after, MINUTE } from '../../contract/time.ts';
import { latestTablets } from '../../records/tablet-senders.ts';
import type { Db } from '../../store/store.ts';
import type { EventTables } from '../tables.ts';
import { numbersAt } from './moves.ts';

/** Anyone can make up a `tabletId`, so the tablets that never paired are held to the latest few. */
const MOST_UNPAIRED = 50;

type Ranges = Delivery['numbers'];

const upTo = (last: number): Ranges => (last > 0 ? [{ from: 1, to: last }] : []);

const within = (ranges: Ranges, numbers: number[]) =>
  numbers.filter((number) => ranges.some(({ from, to }) => from <= number && number <= to));

/** The parts of `range` that hold none of `settled`, which is in ascending order. */
function findGaps(range: Ranges[number], settled: number[]): Ranges {
  const inside = within([range], settled);
  return [...inside, range.to + 1]
    .map((next, index) => ({ from: (inside[index - 1] ?? range.from - 1) + 1, to: next - 1 }))
    .filter(({ from, to }) => from <= to);
}

async function arrivalsOf(db: Db<EventTables>, tabletId: string): Promise<number[]> {
  const rows = await db
    .selectFrom('tablet_arrivals')
    .select('sequence')
    .where('tablet_id', '=', tabletId)
    .orderBy('sequence')
    .execute();
  return rows.map(({ sequence }) => sequence);
}

/** An entry that was discarded on the tablet but has arrived all the same counts as arrived. */
function countsOf(numbers: Ranges, arrivals: number[], discards: number[], isSilent: boolean) {
  const arrived = within(numbers, arrivals);
  const settled = [...new Set([...arrived, ...within(numbers, discards)])].sort((a, b) => a - b);
  const captured = numbers.reduce((sum, { from, to }) => sum + to - from + 1, 0);
  return {
    isSilent,
    numbers,
    captured: isSilent && captured === 0 ? null : captured,
    arrived: arrived.length,
    discarded: settled.length - arrived.length,
    gaps: numbers.flatMap((range) => findGaps(range, settled)),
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
      const last = Math.max(captured, arrivals.at(-1) ?? 0);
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
      const counts = countsOf(upTo(arrivals.at(-1) ?? 0), arrivals, [], true);
      return { tabletId, ...counts, pairing: null, report: null, lastHeardAt };
    }),
  );
}
