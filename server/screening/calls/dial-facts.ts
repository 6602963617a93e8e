import { after, DAY, MINUTE } from '../../contract/time.ts';
import type { Application } from '../../records/model.ts';
import type { Db } from '../../store/store.ts';
import { readIsPaused } from '../brief.ts';
import type { ScreeningTables } from '../tables.ts';
import { NUMBER_MEMORY_MS, type DialFacts } from './dial-rules.ts';
import { stoppedBy } from './stops.ts';

/** Twice the longest call. An attempt that is older holds no line, whatever became of it. */
export const LONGEST_ATTEMPT_MS = 20 * MINUTE;

export const callsWithin = (db: Db<ScreeningTables>, now: Date, ms: number) =>
  db
    .selectFrom('call_attempts')
    .select(['state', 'started_at'])
    .where('started_at', '>', after(now, -ms).toISOString())
    .where('state', '!=', 'not-placed')
    .orderBy('started_at');

export async function gatherDialFacts(
  db: Db<ScreeningTables>,
  application: Application,
  now: Date,
): Promise<DialFacts> {
  const { phoneE164: phone } = application;
  const onLine = callsWithin(db, now, LONGEST_ATTEMPT_MS).where('ended_at', 'is', null);
  return {
    now,
    phone,
    status: application.status,
    eventZone: application.eventZone,
    deviceZone: application.deviceZone,
    isStopped: (await stoppedBy(db, application)) !== null,
    isPaused: await readIsPaused(db),
    earlierCalls: await callsWithin(db, now, NUMBER_MEMORY_MS)
      .where('number', '=', phone ?? '')
      .execute(),
    startedInLastDay: (await callsWithin(db, now, DAY).execute()).map((call) => call.started_at),
    linesInUse: (await onLine.execute()).length,
  };
}
