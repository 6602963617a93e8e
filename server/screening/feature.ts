import { CALLS } from '../contract/follow-up/service-health.ts';
import { DAY } from '../contract/time.ts';
import { defineFeature } from '../define-feature.ts';
import type { JobKind } from '../jobs/job-kind.ts';
import { findSubmission, isErased } from '../records/submissions.ts';
import type { Services } from '../services.ts';
import type { Restoring } from '../store/restore-step.ts';
import { withTables, type Db } from '../store/store.ts';
import { readBrief, readIsPaused } from './brief.ts';
import { consentText } from './calls/assistant.ts';
import { callsWithin } from './calls/dial-facts.ts';
import { DIAL_LABEL, dialJob } from './calls/dial-job.ts';
import { FOLLOW_LABEL, followJob } from './calls/follow-job.ts';
import { forgetJob } from './calls/forget-job.ts';
import { reportRoute } from './calls/report-route.ts';
import { callingOf, type Calling, type Context } from './context.ts';
import { DECIDE_LABEL, decideJob } from './decide-job.ts';
import { screeningListeners } from './listeners.ts';
import { awaitingRelease, needingPerson } from './queues.ts';
import { screeningRoutes } from './routes.ts';
import { viewScreening } from './screening-view.ts';
import { screeningSettingsSchema } from './settings.ts';
import type { ScreeningTables } from './tables.ts';

/** A call's own jobs are left out while all is well: the screening tells that story. */
const callJob = (label: string): JobKind => ({
  label: () => label,
  service: CALLS,
  isShown: (state) => state !== 'waiting' && state !== 'done',
  // Run again, a call's job fetches its result and does not dial.
  isRedoneAfterRestore: true,
});

const dialKind = callJob(DIAL_LABEL);

const jobKinds: Record<string, JobKind> = {
  'call-dial': {
    ...dialKind,
    isShown: (state, view) => view?.state === 'queued' && Boolean(dialKind.isShown?.(state, view)),
    isRetriedAlone: true,
  },
  'call-follow': callJob(FOLLOW_LABEL),
  'call-decide': callJob(DECIDE_LABEL),
  'call-forget': callJob("Erasing the voice platform's copy"),
};

/** Someone who asked not to be called does not have to ask twice. */
async function carryStops({ from, to }: Restoring<ScreeningTables>) {
  for await (const row of from.selectFrom('call_stops').selectAll().stream()) {
    const submission = await findSubmission(to, row.submission_key);
    if (!submission || isErased(submission)) continue;
    await to.insertInto('call_stops').orIgnore().values(row).execute();
  }
  const pauses = from.selectFrom('follow_up_settings').where('name', '=', 'calls-paused');
  for (const pause of await pauses.selectAll().execute()) {
    await to.replaceInto('follow_up_settings').values(pause).execute();
  }
}

async function describeCalling({ store: { db }, now }: Context, calling: Calling) {
  const { countries, perDay, lines } = calling;
  return {
    isPaused: await readIsPaused(db),
    consentText: consentText(calling),
    countries,
    perDay,
    lines,
    inLastDay: (await callsWithin(db, now(), DAY).execute()).length,
  };
}

export const screening = defineFeature({
  settings: screeningSettingsSchema,
  create(services: Services<ScreeningTables>, settings) {
    const calling = callingOf(settings, services.settings);
    const context = { ...services, calling };
    const own = (db: Db) => withTables<ScreeningTables>(db);
    return {
      routes: [reportRoute(context), ...screeningRoutes(context)],
      jobKinds,
      jobs: calling
        ? {
            'call-dial': dialJob(context, calling),
            'call-follow': followJob(context, calling),
            'call-decide': decideJob(context),
            'call-forget': forgetJob(calling),
          }
        : undefined,
      on: screeningListeners(context),
      provides: {
        screening: (db, application) => viewScreening(own(db), application),
        interviewUrl: async (db) => (await readBrief(own(db))).interviewUrl,
        workQueues: async () => ({
          awaitingRelease: await awaitingRelease(context),
          needingPerson: await needingPerson(context),
        }),
        ...(calling && { callSetup: () => describeCalling(context, calling) }),
      },
      restore: [{ what: 'stopped calls', carry: carryStops }],
      publicConfig: () => ({ calling: calling && { consentText: consentText(calling) } }),
      start: () => (calling ? [`  Calls  on, to numbers in ${calling.countries.join(', ')}`] : []),
    };
  },
});
