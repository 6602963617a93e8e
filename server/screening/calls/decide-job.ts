import { NEXT_STEP_LABELS } from '../../contract/follow-up/screening.ts';
import type { JobHandler } from '../../jobs/job.ts';
import type { Db } from '../../store/store.ts';
import type { Context } from '../../follow-up/context.ts';
import { after, MINUTE, SECOND, since } from '../../contract/time.ts';
import { queueApplicantEmail } from '../../email/applicant-email.ts';
import { submissionJob, type Outcome } from '../../follow-up/jobs.ts';
import {
  applicationOf,
  currentCvOf,
  erasureRequestedAt,
  unlessErased,
  type Locked,
} from '../../follow-up/records.ts';
import { queueWebhook } from '../../destinations/webhook/topics.ts';
import { answersOf, attemptsOf } from './attempt.ts';
import { parseBrief } from './brief.ts';
import { chooseNextStep, type CvReading, type Decision } from './next-step.ts';
import { findScreening, setScreening } from './screening.ts';

/** A CV that is still not read after this long counts as unreadable. */
const CV_PATIENCE_MS = 30 * MINUTE;

export const DECIDE_LABEL = 'Choosing the next step';

export function decideJob(context: Context): JobHandler {
  return submissionJob(context, {
    label: () => DECIDE_LABEL,
    run: (key) => unlessErased(context, key, (locked) => decide(context, locked)),
  });
}

async function readCv(db: Db, key: string): Promise<CvReading | 'pending'> {
  const cv = await currentCvOf(db, key).executeTakeFirst();
  if (!cv) return { kind: 'missing' };
  const read = await db
    .selectFrom('cv_texts')
    .selectAll()
    .where('cv_id', '=', cv.id)
    .executeTakeFirst();
  if (!read) return 'pending';
  return read.problem ? { kind: 'unreadable' } : { kind: 'read', text: read.text };
}

async function decide(context: Context, locked: Locked): Promise<Outcome> {
  const { trx, key } = locked;
  const screening = await findScreening(trx, key);
  const attempts = await attemptsOf(trx, key);
  const attempt = attempts.findLast(({ state }) => state === 'spoke') ?? attempts.at(-1);
  if (screening?.state !== 'deciding' || !attempt) return;

  const { cvWords } = parseBrief(attempt.brief);
  const cv = await readCv(trx, key);
  const isPatient = since(screening.changed_at, context.now()) < CV_PATIENCE_MS;
  if (cv === 'pending' && cvWords.length > 0 && isPatient) {
    return { runAgainAt: after(context.now(), 3 * SECOND) };
  }
  const decision = chooseNextStep({
    call: attempt.state,
    answers: answersOf(attempt),
    cvWords,
    cv: cv === 'pending' ? { kind: 'unreadable' } : cv,
    status: (await applicationOf(trx, key).executeTakeFirstOrThrow()).status,
    isErasureRequested: (await erasureRequestedAt(trx, key)) !== null,
  });

  const { nextStep, reasons } = decision;
  const isUntold = nextStep !== 'person-reviews' && !context.mailer;
  await setScreening(context, locked, 'finished', {
    next_step: nextStep,
    reasons: JSON.stringify(reasons),
    note: isUntold ? 'Email is not set up, so a person must tell the applicant.' : null,
  });
  if (nextStep !== screening.next_step) await announce(context, locked, decision);
}

async function announce(context: Context, locked: Locked, { nextStep, reasons }: Decision) {
  const step = NEXT_STEP_LABELS[nextStep].toLowerCase();
  await locked.note('next-step-chosen', `Next step: ${step}. ${reasons.join(' ')}`);
  if (nextStep !== 'person-reviews') await queueApplicantEmail(context, locked, nextStep);
  await queueWebhook(context, locked, {
    type: 'screening.finished',
    at: context.now().toISOString(),
    nextStep,
  });
}
