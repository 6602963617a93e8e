import * as z from 'zod/mini';
import type { ScreeningView } from '../../contract/follow-up/screening.ts';
import type { Db } from '../../store/store.ts';
import type { Application } from '../../follow-up/records.ts';
import { answersOf, attemptsOf } from './attempt.ts';
import { findScreening } from './screening.ts';
import { stoppedBy } from './stops.ts';

export const parseReasons = (json: string | null) =>
  z.array(z.string()).parse(JSON.parse(json ?? '[]'));

export async function viewScreening(
  db: Db,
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

export function mayBeCalled(screening: ScreeningView | null): boolean {
  if (!screening || screening.stoppedBy) return false;
  return ['awaiting-release', 'queued', 'calling'].includes(screening.state);
}
