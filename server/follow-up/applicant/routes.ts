import type { RouterContext } from '@koa/router';
import { CV_REQUIRED_MESSAGE } from '../../contract/cv/check-cv.ts';
import * as operations from '../../contract/follow-up/applicant-operations.ts';
import { ApiError, invalidFields } from '../../http/api-error.ts';
import { refuseCv, withCvUpload } from '../../http/cv-upload.ts';
import { addressOf, perMinuteLimit } from '../../http/rate-limit.ts';
import { route, type Route } from '../../http/route.ts';
import { addCv, type Cv } from '../../records/cvs.ts';
import type { Db } from '../../store/store.ts';
import { viewScreening } from '../../screening/calls/screening-view.ts';
import { stopCalls } from '../../screening/calls/stops.ts';
import type { Context } from '../context.ts';
import { alertStaff } from '../../email/staff-alerts.ts';
import { erasureRequestedAt, unlessErased, type Application, type Locked } from '../records.ts';
import { applicationBehind } from './link.ts';

const MAX_CVS_BY_LINK = 3;
const APPLICANT = 'The applicant';

const deadLink = () =>
  new ApiError('not-found', 'This link is not complete, or its application has been erased.');

const cvsOf = (db: Db, key: string) =>
  db.selectFrom('cvs').select(['origin', 'sha256']).where('submission_key', '=', key).execute();

export function applicantRoutes(context: Context): Route[] {
  const { store, settings, company, now } = context;
  const limit = perMinuteLimit(
    settings.RATE_LIMIT_PER_MINUTE,
    'Too many requests from this address. Please try again in a minute.',
  );

  async function open(ctx: RouterContext): Promise<Application> {
    await limit(addressOf(ctx));
    const application = await applicationBehind(store.db, ctx.params.token ?? '');
    if (!application) throw deadLink();
    return application;
  }

  async function view(db: Db, application: Application): Promise<operations.MyApplication> {
    const screening = await viewScreening(db, application);
    return {
      company,
      reference: application.reference,
      receivedAt: application.received_at,
      cvCount: (await cvsOf(db, application.key)).length,
      calls: !screening ? 'none' : screening.stoppedBy === 'applicant' ? 'stopped' : 'allowed',
      isErasureRequested: (await erasureRequestedAt(db, application.key)) !== null,
    };
  }

  async function change(application: Application, work: (locked: Locked) => Promise<void>) {
    const changed = await unlessErased(context, application.key, async (locked) => {
      await work(locked);
      return view(locked.trx, application);
    });
    if (!changed) throw deadLink();
    return changed;
  }

  async function keepCv({ trx, key, note }: Locked, cv: Cv) {
    const earlier = await cvsOf(trx, key);
    if (earlier.some(({ sha256 }) => sha256 === cv.sha256)) return;
    if (earlier.filter(({ origin }) => origin === 'applicant-link').length >= MAX_CVS_BY_LINK) {
      throw new ApiError(
        'conflict',
        `This link has already added ${MAX_CVS_BY_LINK} CVs, which is its limit.`,
      );
    }
    await note('cv-added', 'A CV was added from the link in the email.', APPLICANT);
    await addCv(context, trx, { submissionKey: key, origin: 'applicant-link' }, cv);
  }

  async function requestErasure(locked: Locked, application: Application) {
    const { trx, key, note } = locked;
    if (await erasureRequestedAt(trx, key)) return;
    await trx
      .insertInto('erasure_requests')
      .values({ submission_key: key, requested_at: now().toISOString() })
      .execute();
    await note('erasure-requested', 'Erasure was requested.', APPLICANT);
    await stopCalls(context, locked, application, { by: 'applicant', actor: APPLICANT });
    await alertStaff(context, locked, 'erasure-request');
  }

  return [
    route(operations.getMyApplication, async ({ ctx }) => view(store.db, await open(ctx))),

    route(operations.addMyCv, async ({ ctx }) => {
      const application = await open(ctx);
      return withCvUpload(ctx, ({ cv }) => {
        if (!cv) throw invalidFields({ cv: CV_REQUIRED_MESSAGE });
        return cv.open((judged) => {
          if (!judged.ok) throw refuseCv(judged);
          return change(application, (locked) => keepCv(locked, judged.cv));
        });
      });
    }),

    route(operations.stopMyCalls, async ({ ctx }) => {
      const application = await open(ctx);
      return change(application, (locked) =>
        stopCalls(context, locked, application, { by: 'applicant', actor: APPLICANT }),
      );
    }),

    route(operations.requestMyErasure, async ({ ctx }) => {
      const application = await open(ctx);
      return change(application, (locked) => requestErasure(locked, application));
    }),
  ];
}
