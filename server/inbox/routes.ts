import type { RouterContext } from '@koa/router';
import {
  addApplicationNote,
  addMessageNote,
  downloadCv,
  getApplication,
  getMessage,
  getOverview,
  listApplications,
  listMessages,
  rateApplication,
  setApplicationStatus,
  setMessageStatus,
  viewCv,
} from '../contract/desk/inbox.ts';
import type { Services } from '../services.ts';
import { ApiError, notFound } from '../http/api-error.ts';
import { sendCv } from '../http/download.ts';
import { idParam, route, type Route } from '../http/route.ts';
import { addNote, setRating, setStatus } from './changes.ts';
import { readApplication, readMessage } from './details.ts';
import { applicationRows, messageRows, toApplicationItem, toMessageItem } from './items.ts';
import { countMatches, readPage } from './pages.ts';

/** A download's `sandbox` would also stop the browser's own PDF viewer. */
const PDF_VIEWER_POLICY =
  "default-src 'none'; object-src 'self'; style-src 'unsafe-inline'; frame-ancestors 'none'";

export function inboxRoutes(services: Services): Route[] {
  const { db } = services.store;

  async function currentCv(ctx: RouterContext) {
    const cv = await db
      .selectFrom('applications')
      .innerJoin('cvs', 'cvs.submission_key', 'applications.key')
      .selectAll('cvs')
      .where('applications.id', '=', idParam(ctx, 'CV'))
      .where('is_current', '=', 1)
      .executeTakeFirst();
    if (!cv) throw notFound('CV');
    return cv;
  }

  return [
    route(getOverview, async () => ({
      newApplications: (await countMatches(services, 'applications', { status: 'new' })).total,
      newMessages: (await countMatches(services, 'messages', { status: 'new' })).total,
      events: await db
        .selectFrom('events')
        .select(['id as eventId', 'name'])
        .orderBy('id', 'desc')
        .execute(),
    })),

    route(listApplications, ({ query }) =>
      readPage(services, 'applications', query, async (ids) =>
        (await applicationRows(db, ids)).map(toApplicationItem),
      ),
    ),
    route(getApplication, ({ ctx }) => readApplication(db, idParam(ctx, 'application'))),
    route(setApplicationStatus, ({ staff, body }) =>
      setStatus(services, staff, 'applications', body),
    ),
    route(rateApplication, ({ ctx, staff, body }) =>
      setRating(services, staff, idParam(ctx, 'application'), body.rating),
    ),
    route(addApplicationNote, ({ ctx, staff, body }) =>
      addNote(services, staff, { table: 'applications', id: idParam(ctx, 'application') }, body),
    ),

    route(downloadCv, async ({ ctx }) => sendCv(ctx, db, await currentCv(ctx))),
    route(viewCv, async ({ ctx }) => {
      const cv = await currentCv(ctx);
      if (cv.format !== 'pdf') {
        throw new ApiError('unsupported-cv', 'Only a PDF opens here. Download this CV instead.');
      }
      sendCv(ctx, db, cv);
      ctx.set({
        'Content-Disposition': ctx.response
          .get('Content-Disposition')
          .replace('attachment', 'inline'),
        'Content-Security-Policy': PDF_VIEWER_POLICY,
      });
    }),

    route(listMessages, ({ query }) =>
      readPage(services, 'messages', query, async (ids) =>
        (await messageRows(db, ids)).map(toMessageItem),
      ),
    ),
    route(getMessage, ({ ctx }) => readMessage(db, idParam(ctx, 'message'))),
    route(setMessageStatus, ({ staff, body }) => setStatus(services, staff, 'messages', body)),
    route(addMessageNote, ({ ctx, staff, body }) =>
      addNote(services, staff, { table: 'messages', id: idParam(ctx, 'message') }, body),
    ),
  ];
}
