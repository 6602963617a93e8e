import type { CountryCode } from 'libphonenumber-js/max';
import type { CallingDays } from '../../contract/follow-up/calling-days.ts';
import { isDecidedByPerson, type AttemptState } from '../../contract/follow-up/screening.ts';
import { after, DAY, HOUR, MINUTE, SECOND, since } from '../../contract/time.ts';
import { hoursFor, isCallingDay, nextOpening } from './calling-window.ts';
import { judgeNumber, type JudgedNumber } from './number-rules.ts';

export const NUMBER_MEMORY_MS = 30 * DAY;
/** A stranger's number can be typed into any number of applications. */
const MAX_RINGS_FOR_A_NUMBER = 4;
const GAP_BETWEEN_RINGS_MS = 2 * HOUR;
const LOOK_AGAIN_MS = 15 * SECOND;
const FULL_LINES_REST_MS = MINUTE;

export interface ApplicantFacts {
  phone: string | null;
  status: string;
  eventZone: string | null;
  deviceZone: string | null;
  isStopped: boolean;
  /** Why the call was handed to a person, if it was. */
  handedOver: string | null;
  /** To this number within `NUMBER_MEMORY_MS`, for any application, oldest first. */
  earlierCalls: { state: AttemptState; started_at: string }[];
}

export interface DialFacts extends ApplicantFacts {
  now: Date;
  isPaused: boolean;
  accountFault: string | null;
  days: CallingDays;
  /** When each call of the last 24 hours started, oldest first. */
  startedInLastDay: string[];
  linesInUse: number;
  linesFullAt: string | null;
}

export interface DialLimits {
  countries: CountryCode[];
  perDay: number;
  lines: number;
}

export type DialDecision =
  | { kind: 'dial'; number: string }
  | { kind: 'wait'; why: string; until: Date }
  | { kind: 'skip'; why: string };

export const STOPPED = 'Calls to this number are stopped.';
export const NO_DAYTIME = 'No hour is daytime in every place where this applicant may be.';

/** Whether this applicant may be called at all. */
export function judgeApplicant(facts: ApplicantFacts, countries: CountryCode[]): JudgedNumber {
  const refuse = (why: string) => ({ ok: false, why }) as const;
  if (facts.isStopped) return refuse(STOPPED);
  if (facts.handedOver) return refuse(facts.handedOver);
  if (isDecidedByPerson(facts.status)) return refuse('A person has taken the application further.');

  const rings = facts.earlierCalls.filter(({ state }) => state !== 'failed');
  if (rings.some(({ state }) => state === 'spoke')) {
    return refuse('This number has had a conversation in the last 30 days.');
  }
  if (rings.some(({ state }) => state === 'unknown')) {
    return refuse('An earlier call to this number may have been a conversation.');
  }
  if (rings.length >= MAX_RINGS_FOR_A_NUMBER) {
    return refuse(`This number has been rung ${rings.length} times in the last 30 days.`);
  }
  return judgeNumber(facts.phone, countries);
}

/** Whether to dial at this very moment. */
export function decideDial(facts: DialFacts, limits: DialLimits): DialDecision {
  const judged = judgeApplicant(facts, limits.countries);
  if (!judged.ok) return { kind: 'skip', why: judged.why };

  const { now, days } = facts;
  const hold = findHold(facts, limits);
  const hours = hoursFor({ ...facts, ...judged });
  const until = nextOpening(hours, hold?.until ?? now, days);
  if (!until) return { kind: 'skip', why: NO_DAYTIME };
  if (until <= now) return { kind: 'dial', number: judged.number };
  const closed = isCallingDay(hours, now.getTime(), days)
    ? 'It is outside calling hours for this applicant.'
    : 'It is not a calling day where this applicant is.';
  return { kind: 'wait', until, why: hold?.why ?? closed };
}

function findHold(facts: DialFacts, limits: DialLimits): { why: string; until: Date } | undefined {
  const soon = after(facts.now, LOOK_AGAIN_MS);
  if (facts.accountFault) return { why: facts.accountFault, until: soon };
  if (facts.isPaused) return { why: 'All calls are paused.', until: soon };

  const last = facts.earlierCalls.at(-1);
  if (last?.state === 'dialling' || last?.state === 'placed') {
    return { why: 'Another call to this number is under way.', until: soon };
  }
  const gapEnds = last && after(last.started_at, GAP_BETWEEN_RINGS_MS);
  if (gapEnds && gapEnds > facts.now) {
    const how = last.state === 'failed' ? 'could not be connected' : 'was not answered';
    return { why: `The last call ${how}.`, until: gapEnds };
  }

  const freedNext = facts.startedInLastDay.at(-limits.perDay);
  if (freedNext) {
    return {
      why: `The cap of ${limits.perDay} calls a day is reached.`,
      until: after(freedNext, DAY),
    };
  }
  const wasFull =
    facts.linesFullAt && Math.abs(since(facts.linesFullAt, facts.now)) < FULL_LINES_REST_MS;
  return wasFull || facts.linesInUse >= limits.lines
    ? { why: 'Every line is in use.', until: soon }
    : undefined;
}
