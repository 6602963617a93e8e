import { NEXT_STEP_LABELS } from '../contract/follow-up/screening.ts';
import { after, MINUTE } from '../contract/time.ts';
import type { JobHandler } from '../jobs/job.ts';
import { unlessErased, type Locked } from '../records/locked.ts';
import type { Application } from '../records/model.ts';
import { addJob, recordJob, type JobOutcome } from '../records/record-job.ts';
import type { Db } from '../store/store.ts';
import { attemptsOf } from './calls/attempt.ts';
import type { Context } from './context.ts';
import { whyUntold } from './hand-over.ts';
import { chooseNextStep, type Decision } from './next-step.ts';
import { isFormUnknown, planFor, type CvRules } from './plan.ts';
import { findScreening, queueDecision, setScreening } from './screening.ts';
import type { ScreeningTables } from './tables.ts';

/** A CV that is still not read after this long counts as unreadable. */
const CV_PATIENCE_MS = 30 * MINUTE;

export const DECIDE_LABEL = 'Choosing the next step';

export function decideJob(context: Context): JobHandler {
  return recordJob(context, {
    label: () => DECIDE_LABEL,
    isAutomatic: true,
    run: (key) => unlessErased(context, key, (locked) => decide(context, locked)),
  });
}

async function readCv({ lookups }: Context, db: Db<ScreeningTables>, { cv }: Application) {
  if (!cv) return { kind: 'missing' } as const;
  const { state, text, isRecognised } = await lookups.cvText(db, cv.id);
  return state === 'waiting' ? 'pending' : { kind: state, text, isRecognised };
}

/** False while all rests on a call that has given no answers. */
async function hasAnswers({ trx, key }: Locked<ScreeningTables>) {
  if ((await findScreening(trx, key))?.written_at) return true;
  const attempts = await attemptsOf(trx, key);
  return attempts.length === 0 || attempts.some(({ answers }) => answers !== null);
}

/** A decision that waits for a CV's text goes on. One that waits for the call's answers does not. */
export async function resumeDecision(
  context: Context,
  locked: Locked<ScreeningTables>,
): Promise<void> {
  if ((await findScreening(locked.trx, locked.key))?.state !== 'deciding') return;
  if (await hasAnswers(locked)) await addJob(context, locked, 'call-decide');
}

/** The rules run again on another CV, unless they have already led to an invitation. */
export async function reconsider(context: Context, locked: Locked<ScreeningTables>): Promise<void> {
  const step = (await findScreening(locked.trx, locked.key))?.next_step;
  if (!step || step === 'book-interview') return;
  if (await hasAnswers(locked)) await queueDecision(context, locked);
}

export async function decide(
  context: Context,
  locked: Locked<ScreeningTables>,
): Promise<JobOutcome> {
  const { trx, key } = locked;
  const screening = await findScreening(trx, key);
  const attempts = await attemptsOf(trx, key);
  const attempt = attempts.findLast(({ state }) => state === 'spoke') ?? attempts.at(-1);
  if (screening?.state !== 'deciding') return;

  const application = await context.records.application(locked);
  const { cvWords, cvRequired } = screening.cv_rules
    ? (JSON.parse(screening.cv_rules) as CvRules)
    : await planFor(context, trx, application);
  const cv = await readCv(context, trx, application);
  const patienceEnds = after(screening.changed_at, CV_PATIENCE_MS);
  const needsText = cv === 'pending' && cvWords.length > 0 && (await hasAnswers(locked));
  if (needsText && context.now() < patienceEnds) {
    return { runAgainAt: patienceEnds };
  }
  const decision = chooseNextStep({
    call: attempt && !screening.written_at ? attempt.state : null,
    answers: application.answers,
    isFormUnknown: isFormUnknown(application),
    cvRequired,
    cvWords,
    cv: cv === 'pending' ? { kind: 'unreadable' } : cv,
    status: application.status,
    isErasureRequested: application.erasureRequestedAt !== null,
    handedOver: screening.handed_over,
  });

  const { nextStep, reasons } = decision;
  // Someone who has just written is shown the invitation, with its booking link, on their page.
  const isSeenAtOnce =
    nextStep === 'book-interview' &&
    application.source === 'site' &&
    screening.written_at !== null &&
    context.now() < after(screening.written_at, MINUTE) &&
    (await planFor(context, trx, application)).interviewUrl !== '';
  await setScreening(context, locked, 'finished', {
    next_step: nextStep,
    reasons: JSON.stringify(reasons),
    note: isSeenAtOnce ? null : whyUntold(context, nextStep, screening.failed_letter),
  });
  if (nextStep !== screening.next_step) await announce(context, locked, decision);
}

async function announce(
  context: Context,
  locked: Locked<ScreeningTables>,
  { nextStep, reasons }: Decision,
) {
  const step = NEXT_STEP_LABELS[nextStep].toLowerCase();
  await locked.note('next-step-chosen', `Next step: ${step}. ${reasons.join(' ')}`);
  await context.emit(locked, 'screened', { nextStep });
}
