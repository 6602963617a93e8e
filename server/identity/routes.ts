import type { RouterContext } from '@koa/router';
import * as operations from '../contract/identity/operations.ts';
import { notFound } from '../http/api-error.ts';
import { idParam, route, type Route } from '../http/route.ts';
import type { Services } from '../services.ts';
import { inline, redrawLogo } from './logo.ts';
import { employerOf, OWNER, readEmployer, readIdentity, saveChanges } from './saved-identity.ts';
import type { IdentityTables } from './tables.ts';

/** The largest logo in base64, and the texts. */
const WITH_LOGO = { maxJsonBytes: 3 * 1024 * 1024 };

export function identityRoutes({ store, settings, lookups }: Services<IdentityTables>): Route[] {
  const { db } = store;

  async function eventParam(ctx: RouterContext): Promise<number> {
    const id = idParam(ctx, 'event');
    if (!(await lookups.events()).some(({ eventId }) => eventId === id)) throw notFound('event');
    return id;
  }

  return [
    route(operations.getIdentity, () => readIdentity(db, settings)),
    route(
      operations.changeIdentity,
      async ({ body }) => {
        await saveChanges(store, OWNER, body);
        return readIdentity(db, settings);
      },
      WITH_LOGO,
    ),
    route(
      operations.previewLogo,
      async ({ body }) => inline(await redrawLogo(body.logo)),
      WITH_LOGO,
    ),

    route(operations.getEmployer, async ({ ctx }) => readEmployer(db, await eventParam(ctx))),
    route(
      operations.changeEmployer,
      async ({ ctx, body }) => {
        const eventId = await eventParam(ctx);
        await saveChanges(store, employerOf(eventId), body);
        return readEmployer(db, eventId);
      },
      WITH_LOGO,
    ),
  ];
}
