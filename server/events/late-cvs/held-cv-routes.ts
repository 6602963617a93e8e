import type { RouterContext } from '@koa/router';
import { cvLinkPath } from '../../contract/events/cv-link.ts';
import { chooseCv, discardCv, downloadHeldCv, listCvs } from '../../contract/events/desk-cvs.ts';
import { ApiError, notFound } from '../../http/api-error.ts';
import { auditCv } from '../../http/audit-cv.ts';
import { sendCv } from '../../http/download.ts';
import { recordParam } from '../../http/record-param.ts';
import { idParam, route, type Route } from '../../http/route.ts';
import { cvsOf, findCv } from '../../records/cvs.ts';
import { alreadyLocked, type Locked } from '../../records/locked.ts';
import type { StoredCv } from '../../records/model.ts';
import { scrubFiles } from '../../records/scrub.ts';
import type { Services } from '../../services.ts';
import type { Db } from '../../store/store.ts';
import type { EventTables } from '../tables.ts';
import { findTablet } from '../tablets/tokens.ts';
import { markDiscarded, toHeldCv } from './held-cvs.ts';

async function requireCv(db: Db<EventTables>, ctx: RouterContext): Promise<StoredCv> {
  const cv = await findCv(db, idParam(ctx, 'CV'));
  if (!cv) throw notFound('CV');
  return cv;
}

export function heldCvRoutes(services: Services<EventTables>): Route[] {
  const { store, emit } = services;
  const { db } = store;

  /** The CV is read again under its key's lock, since a colleague may have just changed it. */
  async function changeCv(
    ctx: RouterContext,
    change: (locked: Locked<EventTables>, cv: StoredCv) => Promise<void>,
  ) {
    const { submission_key: key } = await requireCv(db, ctx);
    await store.transaction(async (trx) => {
      await store.lock(trx, key);
      const locked = alreadyLocked(services, trx, key);
      await change(locked, await requireCv(trx, ctx));
      await emit(locked, 'changed');
    });
  }

  return [
    route(listCvs, async ({ ctx }) => {
      const { key, tablet } = await recordParam(services, ctx, 'application');
      const paired = tablet && (await findTablet(db, tablet.tabletId));
      const path =
        paired && cvLinkPath({ tabletNumber: paired.number, secret: paired.link_secret }, key);
      return {
        items: (await cvsOf(db, key)).map(toHeldCv),
        uploadUrl: path ? services.publicUrl() + path : null,
      };
    }),

    route(downloadHeldCv, async ({ ctx, staff }) => {
      const cv = await requireCv(db, ctx);
      await sendCv(ctx, db, cv);
      await auditCv(services, ctx, cv, staff.name);
    }),

    route(chooseCv, ({ ctx, staff }) =>
      changeCv(ctx, async (locked, { id, origin, is_current: wasCurrent }) => {
        const all = locked.trx.updateTable('cvs').where('submission_key', '=', locked.key);
        await all.set({ is_current: 0 }).execute();
        await all.set({ is_current: 1 }).where('id', '=', id).execute();
        await locked.note('cv-chosen', 'Another CV was chosen.', staff.name);
        // A further file is kept from other systems until staff have vouched for it.
        if (!wasCurrent)
          await emit(locked, 'cvAdded', { id, origin, isCurrent: true, isWithForm: false });
      }),
    ),

    route(discardCv, async ({ ctx, staff }) => {
      await changeCv(ctx, async ({ trx, note }, cv) => {
        if (cv.is_current) {
          throw new ApiError('conflict', 'This is the CV in use. Choose another one first.');
        }
        await markDiscarded(trx, cv);
        await trx.deleteFrom('cvs').where('id', '=', cv.id).execute();
        await note('cv-erased', 'A further CV was erased.', staff.name);
      });
      await scrubFiles(services);
    }),
  ];
}
