import type { RouterContext } from '@koa/router';
import { CV_REQUIRED_MESSAGE } from '../contract/cv/check-cv.ts';
import * as operations from '../contract/follow-up/applicant-operations.ts';
import type { ScreeningView } from '../contract/follow-up/screening.ts';
import { ApiError, invalidFields } from '../http/api-error.ts';
import { refuseCv, withCvUpload } from '../http/cv-upload.ts';
import { addressOf, perMinuteLimit } from '../http/rate-limit.ts';
import { route, type Route } from '../http/route.ts';
import { addCv, cvsOf, type Cv } from '../records/cvs.ts';
import { unlessErased, type Locked } from '../records/locked.ts';
import type { Application } from '../records/model.ts';
import type { Services } from '../services.ts';
import type { Db } from '../store/store.ts';
import { applicationBehind } from './link.ts';
import type { MyApplicationTables } from './tables.ts';

const MAX_CVS_BY_LINK = 3;
const APPLICANT = 'The applicant';

const deadLink = () =>
  new ApiError('not-found', 'This link is not complete, or its application has been erased.');

function describeCalls(screening: ScreeningView | null): operations.MyApplication['calls'] {
  if (screening?.stoppedBy === 'applicant') return 'stopped';
  return screening && !screening.isHandedOver ? 'allowed' : 'none';
}

export function applicantRoutes(services: Services<MyApplicationTables>): Route[] {
  const { store, settings, records, lookups, emit, now } = services;
  const limit = perMinuteLimit(
    settings.RATE_LIMIT_PER_MINUTE,
    'Too many requests from this address. Please try again in a minute.',
  );

  async function open(ctx: RouterContext): Promise<Application> {
    await limit(addressOf(ctx));
    const application = await applicationBehind(services, ctx.params.token ?? '');
    if (!application) throw deadLink();
    return application;
  }

  async function view(
    db: Db<MyApplicationTables>,
    application: Application,
  ): Promise<operations.MyApplication> {
    const screening = await lookups.screening(db, application);
    return {
      company: (await lookups.identity(db)).name,
      reference: application.reference,
      receivedAt: application.receivedAt,
      cvCount: (await cvsOf(db, application.key)).length,
      calls: describeCalls(screening),
      isErasureRequested: application.erasureRequestedAt !== null,
    };
  }

  async function change(
    application: Application,
    work: (locked: Locked<MyApplicationTables>) => Promise<void>,
  ) {
    const changed = await unlessErased(services, application.key, async (locked) => {
      await work(locked);
      return view(locked.trx, await records.application(locked));
    });
    if (!changed) throw deadLink();
    return changed;
  }

  async function keepCv(locked: Locked<MyApplicationTables>, cv: Cv) {
    const { trx, key, note } = locked;
    const earlier = await cvsOf(trx, key);
    if (earlier.some(({ sha256 }) => sha256 === cv.sha256)) return;
    if (earlier.filter(({ origin }) => origin === 'applicant-link').length >= MAX_CVS_BY_LINK) {
      throw new ApiError(
        'conflict',
        `This link has already added ${MAX_CVS_BY_LINK} CVs, which is its limit.`,
      );
    }
    await note('cv-added', 'A CV was added from the link in the email.', APPLICANT);
    await addCv(services, locked, 'applicant-link', cv);
  }

  async function requestErasure(locked: Locked<MyApplicationTables>) {
    const { trx, key, note } = locked;
    if ((await records.application(locked)).erasureRequestedAt) return;
    await trx
      .insertInto('erasure_requests')
      .values({ submission_key: key, requested_at: now().toISOString() })
      .execute();
    await note('erasure-requested', 'Erasure was requested.', APPLICANT);
    await emit(locked, 'erasureRequested');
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

    route(operations.stopMyCalls, async ({ ctx }) =>
      change(await open(ctx), (locked) => emit(locked, 'stopRequested')),
    ),

    route(operations.requestMyErasure, async ({ ctx }) => change(await open(ctx), requestErasure)),
  ];
}
