import type { Selectable } from 'kysely';
import * as z from 'zod/mini';
import type { ListedEvent } from '../contract/events/desk-events.ts';
import type { EventFields, HiringEvent } from '../contract/events/event.ts';
import { notFound } from '../http/api-error.ts';
import type { Services } from '../services.ts';
import type { Db } from '../store/store.ts';
import type { EventTables } from './tables.ts';

const toEvent = (row: Selectable<EventTables['events']>): HiringEvent => ({
  eventId: row.id,
  name: row.name,
  timeZone: row.time_zone,
  roles: z.array(z.string()).parse(JSON.parse(row.roles)),
});

export const eventColumns = ({ name, timeZone, roles }: EventFields) => ({
  name,
  time_zone: timeZone,
  roles: JSON.stringify(roles ?? []),
});

export async function requireEvent(db: Db<EventTables>, id: number): Promise<HiringEvent> {
  const row = await db.selectFrom('events').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound('event');
  return toEvent(row);
}

/** The event as its forms need it. */
export async function eventWithOffer({ lookups }: Services, db: Db<EventTables>, id: number) {
  return {
    ...(await requireEvent(db, id)),
    offer: await lookups.offer(db, id),
    employer: await lookups.employer(db, id),
  };
}

/** Newest first, or only the one with this `id`. */
export async function eventsWithCounts(
  { store: { readOnly: db }, records }: Services<EventTables>,
  id?: number,
): Promise<ListedEvent[]> {
  const events = db.selectFrom('events').selectAll().orderBy('id', 'desc');
  const rows = await (id === undefined ? events : events.where('id', '=', id))
    .select((event) =>
      event
        .selectFrom('tablet_events')
        .whereRef('event_id', '=', 'events.id')
        .select(event.fn.countAll().as('count'))
        .as('tablets'),
    )
    .execute();
  return Promise.all(
    rows.map(async (row) => ({
      ...toEvent(row),
      createdAt: row.created_at,
      applications: await records.count(db, 'application', { filters: { event: row.id } }),
      messages: await records.count(db, 'message', { filters: { event: row.id } }),
      tablets: Number(row.tablets),
    })),
  );
}
