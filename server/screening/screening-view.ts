import * as z from 'zod/mini';
import type { ScreeningView } from '../contract/follow-up/screening.ts';
import type { Application } from '../records/model.ts';
import type { Db } from '../store/store.ts';
import { answersOf, attemptsOf } from './calls/attempt.ts';
import { stoppedBy } from './calls/stops.ts';
import { findScreening } from './screening.ts';
import type { ScreeningTables } from './tables.ts';

export const parseReasons = (json: string | null) =>
  z.array(z.string()).parse(JSON.parse(json ?? '[]'));

export async function viewScreening(
  db: Db<ScreeningTables>,
  application: Application,
): Promise<ScreeningView | null> {
  const screening = await findScreening(db, application.key);
  if (!screening) return null;
  return {
    state: screening.state,
    note: screening.note,
    nextTryAt: screening.next_try_at,
    nextStep: screening.next_step,
    reasons: parseReasons(screening.reasons),
    stoppedBy: await stoppedBy(db, application),
    attempts: (await attemptsOf(db, application.key)).map((attempt) => ({
      name: attempt.id,
      state: attempt.state,
      startedAt: attempt.started_at,
      endedReason: attempt.ended_reason,
      summary: attempt.summary,
      transcript: attempt.transcript,
      answers: answersOf(attempt),
    })),
  };
}
