import {
  changeEvent,
  createEvent,
  getEvent,
  listEvents,
  renewPairingCode,
  type EventDetail,
} from '../contract/events/desk-events.ts';
import { findWorkPathFor, getPublicEvent } from '../contract/events/event.ts';
import { notFound } from '../http/api-error.ts';
import { idParam, route, type Route } from '../http/route.ts';
import type { Services } from '../services.ts';
import { eventColumns, eventsWithCounts, eventWithOffer, requireEvent } from './event-queries.ts';
import type { EventTables } from './tables.ts';
import { currentCode, issueCode } from './tablets/pairing-codes.ts';

export function eventRoutes(services: Services<EventTables>): Route[] {
  const { store, now, publicUrl } = services;
  const { db } = store;

  async function detailOf(id: number): Promise<EventDetail> {
    const [event] = await eventsWithCounts(services, id);
    if (!event) throw notFound('event');
    const code = await currentCode(db, id, now());
    return { ...event, code, posterUrl: publicUrl() + findWorkPathFor(id) };
  }

  return [
    route(getPublicEvent, ({ ctx }) => eventWithOffer(services, db, idParam(ctx, 'event'))),

    route(listEvents, async () => ({ items: await eventsWithCounts(services) })),

    route(getEvent, ({ ctx }) => detailOf(idParam(ctx, 'event'))),

    route(createEvent, ({ body }) =>
      store.transaction(async (trx) => {
        const { id } = await trx
          .insertInto('events')
          .values({ ...eventColumns(body), created_at: now().toISOString() })
          .returning('id')
          .executeTakeFirstOrThrow();
        return { eventId: id, ...(await issueCode(trx, id, now())) };
      }),
    ),

    route(changeEvent, async ({ ctx, body }) => {
      const id = idParam(ctx, 'event');
      await db.updateTable('events').set(eventColumns(body)).where('id', '=', id).execute();
      return detailOf(id);
    }),

    route(renewPairingCode, async ({ ctx }) => {
      const { eventId } = await requireEvent(db, idParam(ctx, 'event'));
      return issueCode(db, eventId, now());
    }),
  ];
}
