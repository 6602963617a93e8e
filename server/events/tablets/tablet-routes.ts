import type { Context } from 'koa';
import { listTablets, revokeTablet } from '../../contract/events/desk-tablets.ts';
import { checkIn, pairWithEvent, trialUpload } from '../../contract/events/pairing.ts';
import { MINUTE } from '../../contract/time.ts';
import { storable } from '../../contract/typed-text.ts';
import { ApiError, invalidFields } from '../../http/api-error.ts';
import { withCvUpload } from '../../http/cv-upload.ts';
import { addressOf, perMinuteLimit, rateLimited } from '../../http/rate-limit.ts';
import { route, type Route } from '../../http/route.ts';
import type { Services } from '../../services.ts';
import { spend } from '../../store/counters.ts';
import { eventWithOffer } from '../event-queries.ts';
import type { EventTables } from '../tables.ts';
import { pairedDeliveries, unpairedDeliveries } from './delivery.ts';
import { pair } from './pair.ts';
import { revoke } from './tokens.ts';

/** Right codes count too: if they cleared the count, one known code would buy endless guesses. */
const PAIRING_TRIES = { limit: 30, windowMs: 10 * MINUTE };
const TRIALS_PER_MINUTE = 10;

export function tabletRoutes(services: Services<EventTables>): Route[] {
  const { store, callers, now } = services;
  const { db } = store;
  const limitTrials = perMinuteLimit(
    services.settings.RATE_LIMIT_PER_MINUTE && TRIALS_PER_MINUTE,
    'Too many trial uploads from this address. Please try again in a minute.',
  );

  async function limitGuesses(ctx: Context) {
    const allowance = { ...PAIRING_TRIES, name: `pairing from ${addressOf(ctx)}` };
    const { isAllowed, resetsAt } = await spend(db, allowance, now());
    if (isAllowed) return;
    const waitMs = resetsAt.getTime() - now().getTime();
    throw rateLimited(
      `Too many pairing codes were tried from this network. Try again in ${Math.ceil(waitMs / MINUTE)} min.`,
      waitMs,
    );
  }

  return [
    route(pairWithEvent, ({ body }) => pair(services, body), { before: limitGuesses }),

    route(checkIn, async ({ ctx, body }) => {
      const sender = await callers.sender(ctx);
      if (sender.kind !== 'tablet') {
        throw new ApiError('unauthorized', 'Only a paired tablet can check in.');
      }
      const serverTime = now().toISOString();
      await db
        .updateTable('tablets')
        .set({
          ...body,
          discarded: body.discarded && JSON.stringify(body.discarded),
          reported_at: serverTime,
          last_heard_at: serverTime,
        })
        .where('tablet_id', '=', sender.tablet.tabletId)
        .execute();
      return { serverTime, event: await eventWithOffer(services, db, sender.tablet.eventId) };
    }),

    route(
      trialUpload,
      ({ ctx }) =>
        withCvUpload(ctx, async ({ cv }) => {
          if (!cv) throw invalidFields({ cv: 'Send the trial file in the field cv.' });
          return { size: cv.size };
        }),
      { before: (ctx) => limitTrials(addressOf(ctx)) },
    ),

    route(listTablets, async ({ query: { event } }) => {
      const paired = await pairedDeliveries(store.readOnly, now(), event);
      return { items: event ? paired : paired.concat(await unpairedDeliveries(store.readOnly)) };
    }),

    route(revokeTablet, ({ ctx }) =>
      store.transaction((trx) => revoke(trx, storable(ctx.params.tabletId ?? ''), now())),
    ),
  ];
}
