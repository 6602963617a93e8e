import type { Delivery } from '../../contract/events/desk-tablets.ts';
import { SILENT_AFTER_MINUTES } from '../../contract/events/pairing.ts';
import { after, MINUTE } from '../../contract/time.ts';
import { latestTablets } from '../../records/tablet-senders.ts';
import type { Db } from '../../store/store.ts';
import type { EventTables } from '../tables.ts';

/** Anyone can make up a `tabletId`, so the tablets that never paired are held to the latest few. */
const MOST_UNPAIRED = 50;

/** The numbers from 1 to `last` that are not among `arrived`, which is in ascending order. */
function findGaps(arrived: number[], last: number): Delivery['gaps'] {
  return [...arrived, last + 1]
    .map((next, index) => ({ from: (arrived[index - 1] ?? 0) + 1, to: next - 1 }))
    .filter(({ from, to }) => from <= to);
}

async function countsOf(
  db: Db<EventTables>,
  tabletId: string,
  reported: number,
  isSilent: boolean,
) {
  const rows = await db
    .selectFrom('tablet_arrivals')
    .select('sequence')
    .where('tablet_id', '=', tabletId)
    .orderBy('sequence')
    .execute();
  const arrived = rows.map(({ sequence }) => sequence);
  const last = Math.max(reported, arrived.at(-1) ?? 0);
  return {
    tabletId,
    isSilent,
    captured: isSilent && last === 0 ? null : last,
    arrived: arrived.length,
    gaps: findGaps(arrived, last),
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
      const { name, eventName, reported_at: at, waiting, parked } = tablet;
      const isSilent = at === null || at < silentSince;
      return {
        ...(await countsOf(db, tablet.tablet_id, tablet.captured, isSilent)),
        pairing: { name, eventId: tablet.event_id, eventName, revokedAt: tablet.revoked_at },
        report: at === null ? null : { at, waiting, parked },
        lastHeardAt: tablet.last_heard_at,
      };
    }),
  );
}

export async function unpairedDeliveries(db: Db<EventTables>): Promise<Delivery[]> {
  const paired = db.selectFrom('tablets').select('tablet_id').$asScalar();
  const tablets = await latestTablets(db, paired, MOST_UNPAIRED);
  return Promise.all(
    tablets.map(async ({ tabletId, lastHeardAt }) => ({
      ...(await countsOf(db, tabletId, 0, true)),
      pairing: null,
      report: null,
      lastHeardAt,
    })),
  );
}
