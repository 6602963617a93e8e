import * as z from 'zod/mini';
import type { ScreeningView } from '../contract/follow-up/screening.ts';
import { burstOf } from '../records/burst-hold.ts';
import type { Application } from '../records/model.ts';
import type { Db } from '../store/store.ts';
import { mayGoOn } from './begin.ts';
import { answersOf, attemptsOf, viewAnswer } from './calls/attempt.ts';
import { STOPPED } from './calls/dial-rules.ts';
import { findObstacle } from './calls/obstacles.ts';
import { stoppedBy } from './calls/stops.ts';
import type { Context } from './context.ts';
import { openQuestions } from './open-questions.ts';
import { planFor } from './plan.ts';
import { findScreening, needsRelease, type Screening } from './screening.ts';
import type { ScreeningTables } from './tables.ts';

const IN_BURST = 'It goes on once this application is released from its burst.';

const parseReasons = (json: string | null) => z.array(z.string()).parse(JSON.parse(json ?? '[]'));

/** A stop can be made or lifted on another application, so the stored note may be out of date. */
function currentNote({ note }: Screening, obstacle: string | undefined): string | null {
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
  const attempts = await attemptsOf(db, application.key);
  const open = openQuestions(application, screening, await planFor(context, db, application));
  const hasCall = attempts.length > 0 || Boolean(context.calling && application.callConsent);
  const isHeld = screening.state === 'awaiting-release';
  const looksAhead = isHeld ? hasCall : screening.state === 'not-called';
  const obstacle = looksAhead ? await findObstacle(context, db, application) : undefined;
  const written = application.answers.filter(({ givenIn }) => givenIn === 'writing');
  const isDue = screening.state === 'queued' || screening.state === 'deciding';
  const waitsInBurst = isDue && (await burstOf(db, application.key)) !== null;
  return {
    state: screening.state,
    note: waitsInBurst ? IN_BURST : currentNote(screening, obstacle),
    hasCall: hasCall && !(isHeld && obstacle),
    openQuestions: open.map(({ text }) => text),
    writing: {
      beganAt: screening.writing_began_at,
      sentAt: screening.written_at,
      answers: written.map(({ question, answer }) => viewAnswer(question, answer)),
    },
    nextTryAt: waitsInBurst ? null : screening.next_try_at,
    nextStep: screening.next_step,
    reasons: parseReasons(screening.reasons),
    stoppedBy: await stoppedBy(db, application),
    isReleasable: needsRelease(screening) && mayGoOn(application) && (isHeld || !obstacle),
    isHandedOver: screening.handed_over !== null,
    attempts: attempts.map((attempt) => ({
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
