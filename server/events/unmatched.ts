import {
  eraseUnmatched,
  listUnmatched,
  type Unmatched,
} from '../contract/events/desk-unmatched.ts';
import { KEY_PATTERN, referenceFor } from '../contract/reference.ts';
import { ApiError, notFound } from '../http/api-error.ts';
import { route, type Route } from '../http/route.ts';
import { addToAudit } from '../records/audit.ts';
import { cvsOf } from '../records/cvs.ts';
import { eraseKey } from '../records/erase.ts';
import type { Locked } from '../records/locked.ts';
import { findSubmission, lockSubmission } from '../records/submissions.ts';
import type { Services } from '../services.ts';
import type { Db } from '../store/store.ts';
import { markDiscarded, toHeldCv } from './late-cvs/held-cvs.ts';
import type { EventTables } from './tables.ts';

async function findUnmatched(db: Db<EventTables>): Promise<Unmatched[]> {
  const items = new Map<string, Unmatched>();
  function itemFor(key: string): Unmatched {
    const item = items.get(key) ?? { key, reference: referenceFor(key), note: null, cvs: [] };
    items.set(key, item);
    return item;
  }

  const cvs = await db
    .selectFrom('cvs')
    .leftJoin('submissions', 'submissions.key', 'cvs.submission_key')
    .where('cvs.origin', '=', 'kiosk-link')
    .where('submissions.id', 'is', null)
    .selectAll('cvs')
    .orderBy('cvs.id')
    .execute();
  for (const cv of cvs) itemFor(cv.submission_key).cvs.push(toHeldCv(cv));

  const notes = await db
    .selectFrom('notes')
    .leftJoin('submissions', 'submissions.key', 'notes.submission_key')
    .where('submissions.id', 'is', null)
    .select(['submission_key', 'author', 'text', 'rating', 'created_at as receivedAt'])
    .orderBy('notes.id')
    .execute();
  for (const { submission_key, ...note } of notes) itemFor(submission_key).note = note;

  return [...items.values()];
}

/**
 * A key that never arrived gets no tombstone, which would swallow its application. The note's
 * revision and the files' hashes keep what was erased from coming back, until there is one.
 */
export async function keepErased({ trx, key }: Locked<EventTables>): Promise<void> {
  if (await findSubmission(trx, key)) {
    for (const table of ['note_revisions', 'discarded_cvs'] as const) {
      await trx.deleteFrom(table).where('submission_key', '=', key).execute();
    }
    return;
  }
  for (const cv of await cvsOf(trx, key)) await markDiscarded(trx, cv);
}

export function unmatchedRoutes(services: Services<EventTables>): Route[] {
  const { store } = services;
  return [
    route(listUnmatched, async () => ({ items: await findUnmatched(store.readOnly) })),

    route(eraseUnmatched, async ({ ctx, staff }) => {
      const key = ctx.params.key?.toLowerCase() ?? '';
      if (!KEY_PATTERN.test(key)) throw notFound('note or CV');
      await store.transaction(async (trx) => {
        if (await lockSubmission(store, trx, key)) {
          const message = `Its application has arrived meanwhile, as ${referenceFor(key)}. Nothing was erased.`;
          throw new ApiError('conflict', message);
        }
        await eraseKey(services, trx, key);
        const summary = 'Erased a note or CV whose application had not arrived.';
        await addToAudit(trx, {
          at: services.now(),
          action: 'erasure',
          actor: staff.name,
          summary,
        });
      });
      await store.scrub();
    }),
  ];
}
