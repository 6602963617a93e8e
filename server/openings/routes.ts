import type { RouterContext } from '@koa/router';
import * as operations from '../contract/openings/desk-operations.ts';
import { BLANK_OPENING, openingPathOf, type Opening } from '../contract/openings/opening.ts';
import { getPublicOpening, listPublicOpenings } from '../contract/openings/public-operations.ts';
import { storable } from '../contract/typed-text.ts';
import { notFound } from '../http/api-error.ts';
import { idParam, route, type Route } from '../http/route.ts';
import type { Services } from '../services.ts';
import { findOffer, replaceOffer } from './offers.ts';
import {
  allOpenings,
  findOpening,
  findOpeningAt,
  publicOpenings,
  toPublicOpening,
} from './read-openings.ts';
import type { OpeningTables } from './tables.ts';
import { addOpening, updateOpening } from './write-openings.ts';

export function openingRoutes(services: Services<OpeningTables>): Route[] {
  const { store, records, lookups } = services;
  const { db } = store;

  async function eventParam(ctx: RouterContext): Promise<number> {
    const id = idParam(ctx, 'event');
    if (!(await lookups.events()).some(({ eventId }) => eventId === id)) throw notFound('event');
    return id;
  }

  const withUrl = (opening: Opening) => ({
    ...opening,
    url: services.publicUrl() + openingPathOf(opening),
  });

  const withCount = async (opening: Opening) => ({
    ...opening,
    applications: await records.count(services.store.readOnly, 'application', {
      filters: { opening: opening.openingId },
    }),
  });

  return [
    route(listPublicOpenings, async () => ({
      items: await publicOpenings(db),
    })),
    route(getPublicOpening, async ({ ctx }) => {
      const opening = await findOpeningAt(db, storable(ctx.params.slug ?? '').toLowerCase());
      if (!opening) throw notFound('opening');
      return toPublicOpening(opening);
    }),

    route(operations.listOpenings, async () => ({
      items: await Promise.all((await allOpenings(db)).map(withCount)),
    })),
    route(operations.createOpening, ({ body }) =>
      addOpening(services, { ...BLANK_OPENING, ...body }),
    ),
    route(operations.getOpening, async ({ ctx }) => {
      const opening = await findOpening(db, idParam(ctx, 'opening'));
      if (!opening) throw notFound('opening');
      return withUrl(opening);
    }),
    route(operations.changeOpening, async ({ ctx, body }) =>
      withUrl(await updateOpening(services, idParam(ctx, 'opening'), body)),
    ),

    route(operations.getOffer, async ({ ctx }) => findOffer(db, await eventParam(ctx))),
    route(operations.saveOffer, async ({ ctx, body }) =>
      replaceOffer(store, await eventParam(ctx), body),
    ),
  ];
}
