import { submitNote } from '../../contract/events/note.ts';
import { ApiError, invalidFields } from '../../http/api-error.ts';
import type { Sender } from '../../http/callers.ts';
import { idempotencyKey } from '../../http/idempotency-key.ts';
import { countedAs, perMinuteLimit } from '../../http/rate-limit.ts';
import { route, type Route } from '../../http/route.ts';
import { alreadyLocked, type Locked } from '../../records/locked.ts';
import { isErased, lockSubmission } from '../../records/submissions.ts';
import type { Services } from '../../services.ts';
import type { EventTables } from '../tables.ts';
import { findTablet } from '../tablets/tokens.ts';
import { storeNote } from './store-note.ts';

const UNPAIRED_AUTHOR = 'Unpaired tablet';

/**
 * A key proves nothing, because the queue can read one from a QR code. So a sender without a token
 * must know the `tabletId` that the application itself came with, which no screen or link shows.
 * Neither refusal is final: the tablet keeps the note, and sends it again.
 */
async function authorOf(
  { records }: Services<EventTables>,
  { trx, key }: Locked<EventTables>,
  sender: Sender,
  stamped?: string,
) {
  const tabletId = sender.kind === 'tablet' ? sender.tablet.tabletId : stamped;
  const paired = tabletId === undefined ? undefined : await findTablet(trx, tabletId);
  if (sender.kind !== 'anyone') return paired?.name ?? UNPAIRED_AUTHOR;
  if (paired || tabletId === undefined) {
    throw new ApiError('unauthorized', "Send this note with the tablet's token.");
  }
  const application = await records.find(trx, 'application', key);
  if (application?.tablet?.tabletId === tabletId) return UNPAIRED_AUTHOR;
  throw new ApiError('conflict', "This note's application has not arrived from this tablet yet.");
}

export function noteRoute(services: Services<EventTables>): Route {
  const { store, callers, settings } = services;
  const limit = perMinuteLimit(
    settings.RATE_LIMIT_PER_MINUTE,
    'Too many notes from this address. Please try again in a minute.',
  );

  return route(submitNote, async ({ ctx, body: { tabletId, ...note } }) => {
    const sender = await callers.sender(ctx);
    await limit(countedAs(ctx, sender));
    const key = idempotencyKey(ctx);
    const isNew = await store.transaction(async (trx) => {
      const submission = await lockSubmission(store, trx, note.applicationKey);
      if (isErased(submission)) return false;
      const locked = alreadyLocked(services, trx, note.applicationKey);
      const author = await authorOf(services, locked, sender, tabletId);
      if (submission?.kind === 'message') {
        throw invalidFields({ applicationKey: 'A note belongs to an application, not a message.' });
      }
      return storeNote(services, locked, note, author);
    });
    ctx.status = isNew ? 201 : 200;
    return { key };
  });
}
