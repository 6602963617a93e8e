import type { Locale } from '../../contract/locales.ts';
import { after, MINUTE } from '../../contract/time.ts';
import type { Locked } from '../../records/locked.ts';
import { addJob } from '../../records/record-job.ts';
import type { Services } from '../../services.ts';
import { stableId } from '../../tokens.ts';
import { openQuestions } from '../open-questions.ts';
import { planFor, type Plan } from '../plan.ts';
import {
  findScreening,
  leaveUncalled,
  queueDecision,
  setScreening,
  updateScreening,
} from '../screening.ts';
import type { ScreeningTables } from '../tables.ts';
import { usableLines } from './account.ts';
import { attemptsOf } from './attempt.ts';
import { gatherDialFacts } from './dial-facts.ts';
import { decideDial, type DialLimits } from './dial-rules.ts';
import { SHORTEST_POLL_MS } from './follow-job.ts';
import type { CallToFind } from './platform-calls.ts';

// Why nobody is phoned twice: one transaction takes the screening out of `queued`, records the
// attempt and adds the job that will follow it, and only then is the platform asked. Whatever
// crashes afterwards, no dial job finds it queued again until the platform or a person says so.

/** Someone who began to write and then left is called after all. */
const TIME_TO_WRITE_MS = 30 * MINUTE;
const WRITING = 'The applicant has begun to answer in writing.';

export interface Claimed {
  kind: 'claimed';
  name: string;
  number: string;
  applicantName: string;
  locale: Locale;
  company: string;
  brief: Plan;
}

export type Claim =
  | Claimed
  | { kind: 'look-first'; wanted: CallToFind }
  | { kind: 'wait'; until: Date }
  | { kind: 'nothing' };

export interface Caution {
  /** An application that is older than this process may have come from a backup. */
  runningSince: string;
  /** The name that the platform has just been asked about, and whether it has such a call. */
  looked?: { name: string; isFound: boolean };
}

export async function claimAttempt(
  services: Services<ScreeningTables>,
  locked: Locked<ScreeningTables>,
  limits: DialLimits,
  { runningSince, looked }: Caution,
): Promise<Claim> {
  const { trx, key } = locked;
  const screening = await findScreening(trx, key);
  if (screening?.state !== 'queued') return { kind: 'nothing' };
  // The caps count every application's calls, on every instance.
  await services.store.lock(trx, 'dialling');
  const application = await services.records.application(locked);
  // The name follows from the key, so after a restore a try that the backup lacks can be looked up.
  const name = stableId(key, 'call', (await attemptsOf(trx, key)).length);
  const plan = await planFor(services, trx, application);
  const brief = { ...plan, questions: openQuestions(application, screening, plan) };
  const record = async (number: string): Promise<Claimed> => {
    await recordAttempt(services, locked, name, number, brief);
    const company = (await services.lookups.identity(trx)).name;
    return {
      kind: 'claimed',
      name,
      number,
      applicantName: application.name,
      locale: application.locale,
      company,
      brief,
    };
  };
  const hasLooked = looked?.name === name;
  if (hasLooked && looked.isFound) return record(application.phoneE164 ?? '');

  const facts = await gatherDialFacts(trx, application, services.now());
  const decision = decideDial(facts, { ...limits, lines: await usableLines(trx, limits) });
  if (decision.kind === 'skip') {
    await leaveUncalled(services, locked, decision.why);
    const isWanted = !facts.isStopped && !facts.handedOver && brief.questions.length > 0;
    if (isWanted) await services.emit(locked, 'writingOffered');
    return { kind: 'nothing' };
  }
  if (screening.written_at || brief.questions.length === 0) {
    await updateScreening(locked, { is_asked: 1 });
    await queueDecision(services, locked);
    return { kind: 'nothing' };
  }
  const writingEnds = after(screening.writing_began_at ?? new Date(0), TIME_TO_WRITE_MS);
  const wait = ({ why, until }: { why: string; until: Date }) =>
    waitFor(services, locked, screening.note, why, until);
  if (decision.kind === 'wait') return wait(decision);
  if (writingEnds > services.now()) return wait({ why: WRITING, until: writingEnds });
  if (!hasLooked && (application.receivedAt < runningSince || (await isPlatformInDoubt(locked)))) {
    return {
      kind: 'look-first',
      wanted: { name, platformId: null, notBefore: application.receivedAt },
    };
  }
  return record(decision.number);
}

async function waitFor(
  services: Services<ScreeningTables>,
  locked: Locked<ScreeningTables>,
  lastWhy: string | null,
  why: string,
  until: Date,
): Promise<Claim> {
  if (lastWhy !== why) await locked.note('call-waiting', `The call waits. ${why}`);
  await setScreening(services, locked, 'queued', { note: why, next_try_at: until.toISOString() });
  return { kind: 'wait', until };
}

/**
 * An unconfirmed call suggests that the platform is down. It is then asked about this call first,
 * because a failed lookup can safely be repeated, while a failed dial may have rung the phone.
 */
async function isPlatformInDoubt({ trx }: Locked<ScreeningTables>): Promise<boolean> {
  const unconfirmed = await trx
    .selectFrom('call_attempts')
    .select('id')
    .where('state', 'in', ['dialling', 'unknown'])
    .limit(1)
    .executeTakeFirst();
  return unconfirmed !== undefined;
}

async function recordAttempt(
  services: Services<ScreeningTables>,
  locked: Locked<ScreeningTables>,
  id: string,
  number: string,
  brief: Plan,
) {
  const { trx, key } = locked;
  const now = services.now();
  await trx
    .insertInto('call_attempts')
    .values({
      id,
      submission_key: key,
      number,
      state: 'dialling',
      brief: JSON.stringify(brief),
      started_at: now.toISOString(),
    })
    .execute();
  await setScreening(services, locked, 'calling');
  const payload = { attemptId: id, startedAt: now.toISOString() };
  await addJob(services, locked, 'call-follow', { payload, runAt: after(now, SHORTEST_POLL_MS) });
}
