import type { Conversation, Standing } from '../contract/follow-up/applicant-operations.ts';
import { isDecidedByPerson } from '../contract/follow-up/screening.ts';
import { answerText } from '../contract/openings/answer.ts';
import { withoutRule, type Question } from '../contract/openings/question.ts';
import { ApiError } from '../http/api-error.ts';
import { burstOf } from '../records/burst-hold.ts';
import type { RecordEvents } from '../records/events.ts';
import { APPLICANT, type Locked } from '../records/locked.ts';
import type { Application } from '../records/model.ts';
import type { Db } from '../store/store.ts';
import { hashOf } from '../tokens.ts';
import type { Context } from './context.ts';
import { decide } from './decide-job.ts';
import { keepAnswers, openQuestions } from './open-questions.ts';
import { planFor } from './plan.ts';
import {
  findScreening,
  queueDecision,
  setScreening,
  updateScreening,
  type Screening,
} from './screening.ts';
import type { ScreeningTables } from './tables.ts';

/** Of the wording alone: a hash of the rules could be tested against guesses. */
const revisionOf = (questions: Question[]) => hashOf(JSON.stringify(questions.map(withoutRule)));

async function load(context: Context, db: Db<ScreeningTables>, application: Application) {
  const screening = await findScreening(db, application.key);
  const plan = await planFor(context, db, application);
  return { screening, plan, open: screening ? openQuestions(application, screening, plan) : [] };
}

/** It never tells of a person's decision: that is theirs to tell. */
function standingOf({ status, erasureRequestedAt }: Application, screening?: Screening): Standing {
  if (erasureRequestedAt || isDecidedByPerson(status)) return 'with-team';
  if (screening?.state === 'deciding') return 'deciding';
  if (screening?.next_step === 'book-interview') return 'interview';
  return screening?.next_step === 'request-information' ? 'needs-cv' : 'with-team';
}

export async function viewConversation(
  context: Context,
  db: Db<ScreeningTables>,
  application: Application,
): Promise<Conversation> {
  const { screening, plan, open } = await load(context, db, application);
  const { title, location, pay, description, interviewUrl } = plan;
  let standing = open.length > 0 ? 'questions' : standingOf(application, screening);
  // In a burst, deciding takes as long as staff do.
  if (standing === 'deciding' && (await burstOf(db, application.key))) standing = 'with-team';
  return {
    standing,
    brief: { title, location, pay, description },
    questions: open.map(withoutRule),
    revision: revisionOf(open),
    bookingUrl: (standing === 'interview' && interviewUrl) || null,
  };
}

export async function noteWriting(context: Context, locked: Locked<ScreeningTables>) {
  const application = await context.records.application(locked);
  const { screening, open } = await load(context, locked.trx, application);
  if (open.length === 0) return;
  await updateScreening(locked, { writing_began_at: context.now().toISOString() });
  if (screening?.writing_began_at) return;
  await locked.note('writing-begun', 'The written screening was begun.', APPLICANT);
}

/** The state does not tell: in 0.1.0 a stop also took an application out of the wait. */
async function isHeld({ trx, key }: Locked, { source }: Application) {
  if (source === 'site') return false;
  const releases = trx.selectFrom('timeline').select('at').where('submission_key', '=', key);
  return !(await releases.where('type', '=', 'call-released').executeTakeFirst());
}

export async function takeWrittenAnswers(
  context: Context,
  locked: Locked<ScreeningTables>,
  { answers, revision }: RecordEvents['answersWritten'],
): Promise<void> {
  const application = await context.records.application(locked);
  const { screening, plan, open } = await load(context, locked.trx, application);
  if (open.length === 0) {
    throw new ApiError('conflict', 'No question is open. Answers are final once they are sent.');
  }
  if (revision !== undefined && revision !== revisionOf(open)) {
    throw new ApiError('conflict', 'The questions have changed, so nothing was sent.');
  }
  const given = new Map(Object.entries(answers));
  const written = open
    .map((question) => ({
      question,
      answer: answerText(given.get(question.id)),
      givenIn: 'writing' as const,
    }))
    // Leaving a question out again must not wipe what was said to it before.
    .filter(
      ({ question, answer }) =>
        answer !== null || (!screening?.is_asked && plan.questions.includes(question)),
    );
  if (written.length === 0) return;

  await keepAnswers(context, locked, plan, written);
  await updateScreening(locked, { written_at: context.now().toISOString() });
  await locked.note('answers-written', 'The questions were answered in writing.', APPLICANT);
  if (await isHeld(locked, application)) return setScreening(context, locked, 'awaiting-release');
  // The applicant is waiting for the next step. The job takes over if the CV is still being read.
  await queueDecision(context, locked);
  if (!(await burstOf(locked.trx, locked.key))) await decide(context, locked);
}
