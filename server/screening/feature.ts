import { CALLS } from '../contract/follow-up/service-health.ts';
import { DAY } from '../contract/time.ts';
import { defineFeature } from '../define-feature.ts';
import type { JobKind } from '../jobs/job-kind.ts';
import type { Services } from '../services.ts';
import { withTables, type Db } from '../store/store.ts';
import { CALLING_HOURS } from './calls/calling-window.ts';
import { describeFault, usableLines } from './calls/account.ts';
import { consentWording } from './calls/assistant.ts';
import { callsWithin } from './calls/dial-facts.ts';
import { DIAL_LABEL, dialJob } from './calls/dial-job.ts';
import { FOLLOW_LABEL, followJob } from './calls/follow-job.ts';
import { forgetJob } from './calls/forget-job.ts';
import { reportRoute } from './calls/report-route.ts';
import { callingOf, type Calling, type Context } from './context.ts';
import { DECIDE_LABEL, decideJob } from './decide-job.ts';
import { discloseScreening } from './disclose.ts';
import { screeningListeners } from './listeners.ts';
import { workQueues } from './queues.ts';
import { restoreStops } from './restore.ts';
import { screeningRoutes } from './routes.ts';
import { saved } from './saved-settings.ts';
import { viewScreening } from './screening-view.ts';
import { hasLink } from './screening.ts';
import { screeningColumns, screeningCondition } from './selection.ts';
import { settingRoutes } from './setting-routes.ts';
import { screeningSettingsSchema } from './settings.ts';
import type { ScreeningTables } from './tables.ts';
import { viewConversation } from './writing.ts';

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

async function consentOf({ lookups }: Context, { isRecorded }: Calling) {
  return consentWording({ company: (await lookups.lastKnownIdentity()).name, isRecorded });
}

async function describeCalling(context: Context, calling: Calling) {
  const {
    store: { db },
    now,
  } = context;
  const { countries, perDay } = calling;
  return {
    isPaused: (await saved.isPaused.read(db)) || (await saved.accountFault.read(db)) !== null,
    consentText: (await consentOf(context, calling)).consentText,
    countries,
    perDay,
    lines: await usableLines(db, calling),
    hours: CALLING_HOURS,
    inLastDay: (await callsWithin(db, now(), DAY).execute()).length,
  };
}

export const screening = defineFeature({
  settings: screeningSettingsSchema,
  create(services: Services<ScreeningTables>, settings) {
    const calling = callingOf(settings, services);
    const context = { ...services, calling };
    const own = (db: Db) => withTables<ScreeningTables>(db);
    return {
      routes: [reportRoute(context), ...settingRoutes(context), ...screeningRoutes(context)],
      columns: screeningColumns(context),
      condition: (filters) => screeningCondition(context, filters),
      jobKinds,
      jobs: {
        'call-decide': decideJob(context),
        ...(calling && {
          'call-dial': dialJob(context, calling),
          'call-follow': followJob(context, calling),
          'call-forget': forgetJob(calling),
        }),
      },
      on: screeningListeners(context),
      discloses: discloseScreening,
      provides: {
        screening: (db, application) => viewScreening(context, own(db), application),
        conversation: (db, application) => viewConversation(context, own(db), application),
        interviewUrl: async (db) => (await saved.brief.read(own(db))).interviewUrl,
        hasScreeningLink: (key) => hasLink(services.store.db, key),
        workQueues: () => workQueues(context),
        ...(calling && {
          callSetup: () => describeCalling(context, calling),
          callProblem: () => describeFault(services.store.db),
          resumeCalls: () => saved.accountFault.write(services.store.db, null),
        }),
      },
      timeLimits: {
        call_attempts: { started_at: 0, ended_at: 0 },
        screenings: {
          changed_at: 0,
          attended_at: 0,
          writing_began_at: 0,
          written_at: 0,
        },
      },
      restore: [restoreStops],
      ...(calling && { pageData: () => ({ services: { calls: true } }) }),
      publicConfig: async () => ({
        calling: calling && (await consentOf(context, calling)),
      }),
      start: () => (calling ? [`  Calls  on, to numbers in ${calling.countries.join(', ')}`] : []),
    };
  },
});
