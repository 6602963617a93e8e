import type { RouterContext } from '@koa/router';
import { CV_REQUIRED_MESSAGE } from '../contract/cv/check-cv.ts';
import * as operations from '../contract/follow-up/applicant-operations.ts';
import type { ScreeningView } from '../contract/follow-up/screening.ts';
import { ApiError, invalidFields } from '../http/api-error.ts';
import { refuseCv, withCvUpload } from '../http/cv-upload.ts';
import { addressOf, perMinuteLimit } from '../http/rate-limit.ts';
import { route, type Route } from '../http/route.ts';
import { addCv, cvsOf, type Cv } from '../records/cvs.ts';
import { APPLICANT, unlessErased, type Locked } from '../records/locked.ts';
import type { Application } from '../records/model.ts';
import type { Services } from '../services.ts';
import type { Db } from '../store/store.ts';
import { applicationBehind } from './link.ts';
import type { MyApplicationTables } from './tables.ts';

const MAX_CVS_BY_LINK = 3;

type Opened = { application: Application; isForAnswersOnly: boolean };

const deadLink = () =>
  new ApiError('not-found', 'This link is not complete, or its application has been erased.');

function describeCalls(
  screening: ScreeningView | null,
  hasConsent: boolean,
): operations.MyApplication['calls'] {
  if (screening?.stoppedBy === 'applicant' && hasConsent) return 'stopped';
  return screening?.hasCall && !screening.isHandedOver ? 'allowed' : 'none';
}

export function applicantRoutes(services: Services<MyApplicationTables>): Route[] {
  const { store, settings, records, lookups, emit, now } = services;
  const limit = perMinuteLimit(
    settings.RATE_LIMIT_PER_MINUTE,
    'Too many requests from this address. Please try again in a minute.',
  );

  async function open(ctx: RouterContext): Promise<Opened> {
    await limit(addressOf(ctx));
    const opened = await applicationBehind(services, ctx.params.token ?? '');
    if (!opened) throw deadLink();
    return opened;
  }

  async function openEmailed(ctx: RouterContext): Promise<Opened> {
    const opened = await open(ctx);
    if (!opened.isForAnswersOnly) return opened;
    throw new ApiError('not-found', 'This link only answers questions. Use the one in our email.');
  }

  async function view(
    db: Db<MyApplicationTables>,
    { application, isForAnswersOnly }: Opened,
  ): Promise<operations.MyApplication> {
    const screening = await lookups.screening(db, application);
    return {
      company: (await lookups.identity(db)).name,
      reference: application.reference,
      receivedAt: application.receivedAt,
      cvCount: (await cvsOf(db, application.key)).length,
      calls: describeCalls(screening, application.callConsent !== null),
      isErasureRequested: application.erasureRequestedAt !== null,
      isForAnswersOnly,
      screening: await lookups.conversation(db, application),
    };
  }

  async function change(
    opened: Opened,
    work: (locked: Locked<MyApplicationTables>) => Promise<void>,
  ) {
    const changed = await unlessErased(services, opened.application.key, async (locked) => {
      await work(locked);
      return view(locked.trx, { ...opened, application: await records.application(locked) });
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

    route(operations.beginMyAnswers, async ({ ctx }) =>
      change(await open(ctx), (locked) => emit(locked, 'writingBegun')),
    ),

    route(operations.sendMyAnswers, async ({ ctx, body }) =>
      change(await open(ctx), (locked) => emit(locked, 'answersWritten', body)),
    ),

    route(operations.addMyCv, async ({ ctx }) => {
      const opened = await openEmailed(ctx);
      return withCvUpload(ctx, ({ cv }) => {
        if (!cv) throw invalidFields({ cv: CV_REQUIRED_MESSAGE });
        return cv.open((judged) => {
          if (!judged.ok) throw refuseCv(judged);
          return change(opened, (locked) => keepCv(locked, judged.cv));
        });
      });
    }),

    route(operations.stopMyCalls, async ({ ctx }) =>
      change(await openEmailed(ctx), (locked) => emit(locked, 'stopRequested')),
    ),

    route(operations.requestMyErasure, async ({ ctx }) =>
      change(await openEmailed(ctx), requestErasure),
    ),
  ];
}
