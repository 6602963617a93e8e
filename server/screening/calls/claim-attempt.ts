import type { Brief } from '../../contract/follow-up/brief.ts';
import { after } from '../../contract/time.ts';
import type { Locked } from '../../records/locked.ts';
import { addJob } from '../../records/record-job.ts';
import type { Services } from '../../services.ts';
import { stableId } from '../../tokens.ts';
import { saved } from '../saved-settings.ts';
import { findScreening, leaveUncalled, setScreening } from '../screening.ts';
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

export interface Claimed {
  kind: 'claimed';
  name: string;
  number: string;
  applicantName: string;
  company: string;
  brief: Brief;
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
  const record = async (number: string): Promise<Claimed> => ({
    kind: 'claimed',
    name,
    number,
    applicantName: application.name,
    company: (await services.lookups.identity(locked.trx)).name,
    brief: await recordAttempt(services, locked, name, number),
  });
  const hasLooked = looked?.name === name;
  if (hasLooked && looked.isFound) return record(application.phoneE164 ?? '');

  const facts = await gatherDialFacts(trx, application, services.now());
  const decision = decideDial(facts, { ...limits, lines: await usableLines(trx, limits) });
  if (decision.kind === 'skip') {
    await leaveUncalled(services, locked, decision.why);
    return { kind: 'nothing' };
  }
  if (decision.kind === 'wait') {
    const { why, until } = decision;
    if (screening.note !== why) await locked.note('call-waiting', `The call waits. ${why}`);
    await setScreening(services, locked, 'queued', { note: why, next_try_at: until.toISOString() });
    return decision;
  }
  if (!hasLooked && (application.receivedAt < runningSince || (await isPlatformInDoubt(locked)))) {
    return {
      kind: 'look-first',
      wanted: { name, platformId: null, notBefore: application.receivedAt },
    };
  }
  return record(decision.number);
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
) {
  const { trx, key } = locked;
  const now = services.now();
  const brief = await saved.brief.read(trx);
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
  return brief;
}
