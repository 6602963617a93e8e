import type { RouterContext } from '@koa/router';
import { chooseCv, discardCv, downloadHeldCv, listCvs } from '../../contract/events/desk-cvs.ts';
import type { Services } from '../../services.ts';
import { ApiError, notFound } from '../../http/api-error.ts';
import { sendCv } from '../../http/download.ts';
import { idParam, route, type Route } from '../../http/route.ts';
import { addToTimeline, type TimelineEntry } from '../../records/timeline.ts';
import type { Db, Trx } from '../../store/store.ts';
import { markDiscarded, toHeldCv, type CvRow } from './held-cvs.ts';

async function requireCv(db: Db, ctx: RouterContext): Promise<CvRow> {
  const id = idParam(ctx, 'CV');
  const cv = await db.selectFrom('cvs').selectAll().where('id', '=', id).executeTakeFirst();
  if (!cv) throw notFound('CV');
  return cv;
}

export function heldCvRoutes({ store, hooks, now }: Services): Route[] {
  const { db } = store;

  /** The CV is read again under its key's lock, since a colleague may have just changed it. */
  async function changeCv(
    ctx: RouterContext,
    entry: Pick<TimelineEntry, 'type' | 'summary' | 'actor'>,
    change: (trx: Trx, cv: CvRow) => Promise<unknown>,
  ) {
    const { submission_key: submissionKey } = await requireCv(db, ctx);
    await store.transaction(async (trx) => {
      await store.lock(trx, submissionKey);
      await change(trx, await requireCv(trx, ctx));
      await addToTimeline(trx, { ...entry, submissionKey, at: now() });
      await hooks.changed(trx, submissionKey);
    });
  }

  return [
    route(listCvs, async ({ ctx }) => {
      const application = await db
        .selectFrom('applications')
        .select('key')
        .where('id', '=', idParam(ctx, 'application'))
        .executeTakeFirst();
      if (!application) throw notFound('application');
      const cvs = db.selectFrom('cvs').selectAll().where('submission_key', '=', application.key);
      return { items: (await cvs.orderBy('id').execute()).map(toHeldCv) };
    }),

    route(downloadHeldCv, async ({ ctx }) => sendCv(ctx, db, await requireCv(db, ctx))),

    route(chooseCv, ({ ctx, staff }) => {
      const entry = { type: 'cv-chosen', summary: 'Another CV was chosen.', actor: staff.name };
      return changeCv(ctx, entry, async (trx, cv) => {
        const all = trx.updateTable('cvs').where('submission_key', '=', cv.submission_key);
        await all.set({ is_current: 0 }).execute();
        await all.set({ is_current: 1 }).where('id', '=', cv.id).execute();
        // A further file is kept from other systems until staff have vouched for it.
        const { id, origin, submission_key: submissionKey } = cv;
        if (!cv.is_current)
          await hooks.cvAdded(trx, { id, origin, submissionKey, isCurrent: true });
      });
    }),

    route(discardCv, async ({ ctx, staff }) => {
      const entry = { type: 'cv-erased', summary: 'A further CV was erased.', actor: staff.name };
      await changeCv(ctx, entry, async (trx, cv) => {
        if (cv.is_current) {
          throw new ApiError('conflict', 'This is the CV in use. Choose another one first.');
        }
        await markDiscarded(trx, cv);
        await trx.deleteFrom('cvs').where('id', '=', cv.id).execute();
      });
      await store.scrub();
    }),
  ];
}
