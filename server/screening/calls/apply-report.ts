import { after, SECOND } from '../../contract/time.ts';
import { unlessErased, type Locked } from '../../records/locked.ts';
import type { Services } from '../../services.ts';
import { isMissing, keepAnswers } from '../open-questions.ts';
import { parsePlan } from '../plan.ts';
import { saved } from '../saved-settings.ts';
import { findScreening, queueCall, queueDecision, setScreening } from '../screening.ts';
import type { ScreeningTables } from '../tables.ts';
import { pauseForFault } from './account.ts';
import { attemptsOf, heardIn, updateAttempt, withReport, type Attempt } from './attempt.ts';
import { accountFaultOf } from './ended-reasons.ts';
import type { Report } from './report.ts';

const MAX_TRIES = 2;
/** The answers can follow the end of a call by some seconds. */
const ANSWERS_GRACE_MS = 30 * SECOND;

const NEWS: Partial<Record<Attempt['state'], [type: string, summary: string]>> = {
  placed: ['call-placed', 'The screening call was placed.'],
  spoke: ['call-ended', 'The screening call ended.'],
  unanswered: ['call-unanswered', 'Nobody answered the call.'],
  failed: ['call-failed', 'The call could not be connected.'],
  'not-placed': [
    'call-not-placed',
    'The voice platform could not start the call, so this try does not count.',
  ],
};

/** The one way in for what the platform says, whether by webhook, by poll or as its answer. */
export function applyReport(
  services: Services<ScreeningTables>,
  { id, submission_key: key }: Pick<Attempt, 'id' | 'submission_key'>,
  report: Report,
) {
  return unlessErased(services, key, async (locked) => {
    const attempts = await attemptsOf(locked.trx, key);
    const before = attempts.find((attempt) => attempt.id === id);
    if (!before) return;
    const attempt = withReport(before, report, services.now());
    await updateAttempt(locked.trx, id, attempt);

    const hasMoved = attempt.state !== before.state;
    const news = hasMoved && NEWS[attempt.state];
    if (news) await locked.note(...news);
    if (hasMoved && attempt.state === 'not-placed') await holdDialling(services, locked, attempt);

    if (attempt.state === 'spoke') {
      if (!hasMoved && attempt.answers === before.answers) return;
      await keepHeard(services, locked, attempt);
      await queueDecision(
        services,
        locked,
        after(services.now(), attempt.answers ? 0 : ANSWERS_GRACE_MS),
      );
    } else if (hasMoved && before === attempts.at(-1)) {
      const earlierTries = attempts.slice(0, -1).filter(({ state }) => state !== 'not-placed');
      await followAttempt(services, locked, attempt, earlierTries.length + 1);
    }
  });
}

/** An answer that was written during the call is final, so the call only fills what is missing. */
async function keepHeard(
  services: Services<ScreeningTables>,
  locked: Locked<ScreeningTables>,
  attempt: Attempt,
) {
  const heard = heardIn(attempt);
  if (!heard) return;
  const { answers } = await services.records.application(locked);
  const isAsked = (await findScreening(locked.trx, locked.key))?.is_asked;
  const missing = answers.filter(isMissing).map(({ question }) => question.id);
  const news = heard.filter(({ question }) => !isAsked || missing.includes(question.id));
  if (news.length > 0) await keepAnswers(services, locked, parsePlan(attempt.brief), news);
}

/** The account had a fault or no free line, which the next call would meet too. */
function holdDialling(
  { now }: Services<ScreeningTables>,
  { trx }: Locked<ScreeningTables>,
  attempt: Attempt,
) {
  const fault = accountFaultOf(attempt.ended_reason ?? '');
  return fault
    ? pauseForFault(trx, fault, now())
    : saved.linesFullAt.write(trx, now().toISOString());
}

async function followAttempt(
  services: Services<ScreeningTables>,
  locked: Locked<ScreeningTables>,
  attempt: Attempt,
  tries: number,
) {
  const screening = await findScreening(locked.trx, locked.key);
  // In any other state a person has already said what comes next.
  if (screening?.state !== 'calling' && screening?.state !== 'unknown') return;
  if (attempt.state === 'placed') await setScreening(services, locked, 'calling');
  else if (attempt.state === 'not-placed' || tries < MAX_TRIES) await queueCall(services, locked);
  else await queueDecision(services, locked);
  if (['unanswered', 'failed'].includes(attempt.state))
    await services.emit(locked, 'writingOffered');
}
