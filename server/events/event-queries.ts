import type { Selectable } from 'kysely';
import * as z from 'zod/mini';
import type { ListedEvent } from '../contract/events/desk-events.ts';
import type { EventFields, HiringEvent } from '../contract/events/event.ts';
import { notFound } from '../http/api-error.ts';
import type { Db } from '../store/store.ts';
import type { RecordTables } from '../store/tables/records.ts';

const toEvent = (row: Selectable<RecordTables['events']>): HiringEvent => ({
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

export async function requireEvent(db: Db, id: number): Promise<HiringEvent> {
  const row = await db.selectFrom('events').selectAll().where('id', '=', id).executeTakeFirst();
  if (!row) throw notFound('event');
  return toEvent(row);
}

/** Newest first, or only the one with this `id`. */
export async function eventsWithCounts(db: Db, id?: number): Promise<ListedEvent[]> {
  const events = db.selectFrom('events').selectAll().orderBy('id', 'desc');
  const rows = await (id === undefined ? events : events.where('id', '=', id))
    .select((event) => {
      const count = (table: 'applications' | 'messages' | 'tablet_events') =>
        event
          .selectFrom(table)
          .whereRef('event_id', '=', 'events.id')
          .select(event.fn.countAll().as('count'));
      return [
        count('applications').as('applications'),
        count('messages').as('messages'),
        count('tablet_events').as('tablets'),
      ];
    })
    .execute();
  return rows.map((row) => ({
    ...toEvent(row),
    createdAt: row.created_at,
    applications: Number(row.applications),
    messages: Number(row.messages),
    tablets: Number(row.tablets),
  }));
}
