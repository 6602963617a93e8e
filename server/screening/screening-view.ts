import * as z from 'zod/mini';
import type { ScreeningView } from '../contract/follow-up/screening.ts';
import type { Application } from '../records/model.ts';
import type { Db } from '../store/store.ts';
import { answersOf, attemptsOf } from './calls/attempt.ts';
import { STOPPED } from './calls/dial-rules.ts';
import { findObstacle } from './calls/obstacles.ts';
import { stoppedBy } from './calls/stops.ts';
import type { Context } from './context.ts';
import { findScreening, needsRelease, type Screening } from './screening.ts';
import type { ScreeningTables } from './tables.ts';

export const parseReasons = (json: string | null) =>
  z.array(z.string()).parse(JSON.parse(json ?? '[]'));

/** A stop can be made or lifted on another application, so the stored note may be out of date. */
export function currentNote({ note }: Screening, obstacle: string | undefined): string | null {
  const lifted = 'The stop on this number was lifted. Nobody is called until you retry the call.';
  return obstacle ?? (note === STOPPED ? lifted : note);
}

export async function viewScreening(
  context: Context,
  db: Db<ScreeningTables>,
  application: Application,
): Promise<ScreeningView | null> {
  const screening = await findScreening(db, application.key);
  if (!screening) return null;
  const isHeld = needsRelease(screening);
  const obstacle = isHeld ? await findObstacle(context, db, application) : undefined;
  return {
    state: obstacle ? 'not-called' : screening.state,
    note: currentNote(screening, obstacle),
    nextTryAt: screening.next_try_at,
    nextStep: screening.next_step,
    reasons: parseReasons(screening.reasons),
    stoppedBy: await stoppedBy(db, application),
    isReleasable: isHeld && !obstacle,
    isHandedOver: screening.handed_over !== null,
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
