import { correctApplication } from '../contract/desk/correction.ts';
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
import { countViews, listAskedQuestions, VIEWS } from '../contract/desk/shortlist.ts';
import { ApiError } from '../http/api-error.ts';
import { auditCv } from '../http/audit-cv.ts';
import { sendCv } from '../http/download.ts';
import { changeRecord, currentCvParam, recordParam } from '../http/record-param.ts';
import { route, type Route } from '../http/route.ts';
import { askedQuestions } from '../records/asked-questions.ts';
import type { Filters } from '../records/selection.ts';
import { correctDetails } from '../records/update.ts';
import type { Services } from '../services.ts';
import { addNote, rate, setStatuses } from './changes.ts';
import { describeApplication, describeMessage } from './details.ts';
import { countMatches, readPage, toApplicationItem, toMessageItem } from './lists.ts';

/** A download's `sandbox` would also stop the browser's own PDF viewer. */
const PDF_VIEWER_POLICY =
  "default-src 'none'; object-src 'self'; style-src 'unsafe-inline'; frame-ancestors 'none'";

export function inboxRoutes(services: Services): Route[] {
  const { db } = services.store;

  return [
    route(getOverview, async () => ({
      newApplications: (await countMatches(services, 'application', { status: 'new' })).total,
      newMessages: (await countMatches(services, 'message', { status: 'new' })).total,
      events: await services.lookups.events(),
    })),

    route(listApplications, ({ query }) =>
      readPage(services, 'application', query, toApplicationItem),
    ),
    route(countViews, async ({ query }) => {
      const count = ({ outcome, queue }: Filters) =>
        countMatches(services, 'application', { ...query, outcome, queue });
      return {
        passed: await count(VIEWS.passed),
        needsPerson: await count(VIEWS.needsPerson),
        awaitingRelease: await count(VIEWS.awaitingRelease),
      };
    }),
    route(listAskedQuestions, async ({ query }) => ({
      items: await askedQuestions(services.store.readOnly, query),
    })),
    route(getApplication, async ({ ctx }) =>
      describeApplication(services, await recordParam(services, ctx, 'application')),
    ),
    route(setApplicationStatus, ({ staff, body }) =>
      setStatuses(services, staff, 'application', body),
    ),
    route(correctApplication, ({ ctx, staff, body }) =>
      changeRecord(services, ctx, 'application', (locked) =>
        correctDetails(services, locked, body, staff.name),
      ),
    ),
    route(rateApplication, ({ ctx, staff, body }) =>
      changeRecord(services, ctx, 'application', (locked) => rate(locked, staff, body.rating)),
    ),
    route(addApplicationNote, ({ ctx, staff, body }) =>
      changeRecord(services, ctx, 'application', (locked) =>
        addNote(services, locked, staff, body),
      ),
    ),
    route(downloadCv, async ({ ctx, staff }) => {
      const cv = await currentCvParam(services, ctx);
      await sendCv(ctx, db, cv);
      await auditCv(services, ctx, cv, staff.name);
    }),
    route(viewCv, async ({ ctx, staff }) => {
      const cv = await currentCvParam(services, ctx);
      if (cv.format !== 'pdf') {
        throw new ApiError('unsupported-cv', 'Only a PDF opens here. Download this CV instead.');
      }
      await sendCv(ctx, db, cv);
      await auditCv(services, ctx, cv, staff.name, 'Viewed');
      ctx.set({
        'Content-Disposition': ctx.response
          .get('Content-Disposition')
          .replace('attachment', 'inline'),
        'Content-Security-Policy': PDF_VIEWER_POLICY,
      });
    }),

    route(listMessages, ({ query }) => readPage(services, 'message', query, toMessageItem)),
    route(getMessage, async ({ ctx }) =>
      describeMessage(services, await recordParam(services, ctx, 'message')),
    ),
    route(setMessageStatus, ({ staff, body }) => setStatuses(services, staff, 'message', body)),
    route(addMessageNote, ({ ctx, staff, body }) =>
      changeRecord(services, ctx, 'message', (locked) => addNote(services, locked, staff, body)),
    ),
  ];
}
