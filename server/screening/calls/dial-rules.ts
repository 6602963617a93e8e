import type { CountryCode } from 'libphonenumber-js/max';
import { isDecidedByPerson, type AttemptState } from '../../contract/follow-up/screening.ts';
import { after, DAY, HOUR, SECOND } from '../../contract/time.ts';
import { hoursFor, nextOpening } from './calling-window.ts';
import { judgeNumber } from './number-rules.ts';

export const NUMBER_MEMORY_MS = 30 * DAY;
/** A stranger's number can be typed into any number of applications. */
const MAX_RINGS_FOR_A_NUMBER = 4;
const GAP_BETWEEN_RINGS_MS = 2 * HOUR;
const LOOK_AGAIN_MS = 15 * SECOND;

export interface DialFacts {
  now: Date;
  phone: string | null;
  status: string;
  eventZone: string | null;
  deviceZone: string | null;
  isStopped: boolean;
  isPaused: boolean;
  /** To this number within `NUMBER_MEMORY_MS`, for any application, oldest first. */
  earlierCalls: { state: AttemptState; started_at: string }[];
  /** When each call of the last 24 hours started, oldest first. */
  startedInLastDay: string[];
  linesInUse: number;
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

const skip = (why: string) => ({ kind: 'skip', why }) as const;

export const STOPPED = 'Calls to this number are stopped.';

/** Whether to dial at this very moment. */
export function decideDial(facts: DialFacts, limits: DialLimits): DialDecision {
  if (facts.isStopped) return skip(STOPPED);
  if (isDecidedByPerson(facts.status)) return skip('A person has taken the application further.');
  const judged = judgeNumber(facts.phone, limits.countries);
  if (!judged.ok) return skip(judged.why);

  const rings = facts.earlierCalls;
  if (rings.some(({ state }) => state === 'spoke')) {
    return skip('This number has had a conversation in the last 30 days.');
  }
  if (rings.some(({ state }) => state === 'unknown')) {
    return skip('An earlier call to this number may have been a conversation.');
  }
  if (rings.length >= MAX_RINGS_FOR_A_NUMBER) {
    return skip(`This number has been rung ${rings.length} times in the last 30 days.`);
  }

  const hold = findHold(facts, limits);
  const until = nextOpening(hoursFor({ ...facts, ...judged }), hold?.until ?? facts.now);
  if (!until) return skip('No hour is daytime in every place where this applicant may be.');
  if (until <= facts.now) return { kind: 'dial', number: judged.number };
  return {
    kind: 'wait',
    until,
    why: hold?.why ?? 'It is outside calling hours for this applicant.',
  };
}

function findHold(facts: DialFacts, limits: DialLimits): { why: string; until: Date } | undefined {
  const soon = after(facts.now, LOOK_AGAIN_MS);
  if (facts.isPaused) return { why: 'All calls are paused.', until: soon };

  const last = facts.earlierCalls.at(-1);
  if (last?.state === 'dialling' || last?.state === 'placed') {
    return { why: 'Another call to this number is under way.', until: soon };
  }
  const gapEnds = last && after(last.started_at, GAP_BETWEEN_RINGS_MS);
  if (gapEnds && gapEnds > facts.now)
    return { why: 'The last call was not answered.', until: gapEnds };

  const freedNext = facts.startedInLastDay.at(-limits.perDay);
  if (freedNext) {
    return {
      why: `The cap of ${limits.perDay} calls a day is reached.`,
      until: after(freedNext, DAY),
    };
  }
  return facts.linesInUse >= limits.lines
    ? { why: 'Every line is in use.', until: soon }
    : undefined;
}
