import { after, DAY, MINUTE } from '../../contract/time.ts';
import type { Application } from '../../records/model.ts';
import type { Db } from '../../store/store.ts';
import { saved } from '../saved-settings.ts';
import type { ScreeningTables } from '../tables.ts';
import { NUMBER_MEMORY_MS, type ApplicantFacts, type DialFacts } from './dial-rules.ts';
import { loadStops, stopperOf } from './stops.ts';

/** Twice the longest call. An attempt that is older holds no line, whatever became of it. */
export const LONGEST_ATTEMPT_MS = 20 * MINUTE;

export const callsWithin = (db: Db<ScreeningTables>, now: Date, ms: number) =>
  db
    .selectFrom('call_attempts')
    .select(['state', 'started_at'])
    .where('started_at', '>', after(now, -ms).toISOString())
    .where('state', '!=', 'not-placed')
    .orderBy('started_at');

/** Gives the facts about any of these applications, of which there is at least one. */
export async function loadApplicantFacts(
  db: Db<ScreeningTables>,
  applications: Application[],
  now: Date,
): Promise<(application: Application) => ApplicantFacts> {
  const keys = applications.map(({ key }) => key);
  const numbers = applications.map(({ phoneE164 }) => phoneE164 ?? '');
  const stopsOf = await loadStops(db, applications);
  const calls = await callsWithin(db, now, NUMBER_MEMORY_MS)
    .select('number')
    .where('number', 'in', numbers)
    .execute();
  const handedOver = await db
    .selectFrom('screenings')
    .select(['submission_key as key', 'handed_over as why'])
    .where('submission_key', 'in', keys)
    .where('handed_over', 'is not', null)
    .execute();
  return (application) => ({
    phone: application.phoneE164,
    status: application.status,
    eventZone: application.eventZone,
    deviceZone: application.deviceZone,
    isStopped: stopperOf(stopsOf(application), application) !== null,
    handedOver: handedOver.find(({ key }) => key === application.key)?.why ?? null,
    earlierCalls: calls.filter(({ number }) => number === application.phoneE164),
  });
}

export async function gatherDialFacts(
  db: Db<ScreeningTables>,
  application: Application,
  now: Date,
): Promise<DialFacts> {
  const factsOf = await loadApplicantFacts(db, [application], now);
  const onLine = callsWithin(db, now, LONGEST_ATTEMPT_MS).where('ended_at', 'is', null);
  return {
    ...factsOf(application),
    now,
    isPaused: await saved.isPaused.read(db),
    accountFault: (await saved.accountFault.read(db))?.cause ?? null,
    days: await saved.callingDays.read(db),
    startedInLastDay: (await callsWithin(db, now, DAY).execute()).map((call) => call.started_at),
    linesInUse: (await onLine.execute()).length,
    linesFullAt: await saved.linesFullAt.read(db),
  };
}
