import type { Report } from '../contract/desk/report.ts';
import type { Stage } from '../contract/desk/report-groups.ts';
import { HOUR, MINUTE, SECOND } from '../contract/time.ts';
import type { Application } from '../records/model.ts';
import { appliedAt, type History } from './history.ts';

/** All that the report keeps of an application while it reads the rest. */
export const toFacts = (application: Application & History) => {
  const { emailNormalised: person, outcome, status, source, event, eventZone } = application;
  const reached: Record<Stage, boolean> = {
    screened: outcome !== null,
    passed: outcome === 'book-interview',
    interviewed: application.wasInterviewed || status === 'hired',
    hired: status === 'hired',
  };
  const times = { appliedAt: appliedAt(application), answeredAt: application.answeredAt };
  return { person, reached, source, event, eventZone, ...times };
};

export type Facts = ReturnType<typeof toFacts>;

const countPeople = (facts: Facts[]) => new Set(facts.map(({ person }) => person)).size;

function groupBy(facts: Facts[], keyOf: (one: Facts) => string) {
  const groups = new Map<string, [Facts, ...Facts[]]>();
  for (const one of facts) {
    const key = keyOf(one);
    if (!groups.get(key)?.push(one)) groups.set(key, [one]);
  }
  return [...groups];
}

const earliest = (times: (string | undefined)[]) =>
  Math.min(...times.map((time) => (time ? Date.parse(time) : Infinity)));

function firstAnswer(facts: Facts[]): Report['firstAnswer'] {
  const waits = groupBy(facts, ({ person }) => person)
    .map(
      ([, own]) =>
        earliest(own.map((one) => one.answeredAt)) - earliest(own.map((one) => one.appliedAt)),
    )
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  const [low, high = low] = waits.slice((waits.length - 1) >> 1, (waits.length >> 1) + 1);
  if (low === undefined || high === undefined) return null;
  return { medianSeconds: Math.round((low + high) / 2 / SECOND), people: waits.length };
}

function hours(facts: Facts[]): Report['hours'] {
  const timeZone = facts[0]?.eventZone;
  if (!timeZone) return null;
  // In some zones an hour begins at half past the hour of UTC.
  const localMinute = new Intl.DateTimeFormat('en', { timeZone, minute: 'numeric' });
  const startOfHour = ({ appliedAt: at }: Facts) => {
    const time = Date.parse(at);
    const past = (Number(localMinute.format(time)) * MINUTE + (time % MINUTE)) % HOUR;
    return new Date(time - past).toISOString();
  };
  const items = groupBy(facts, startOfHour)
    .map(([startsAt, own]) => ({ startsAt, people: countPeople(own) }))
    .sort((a, b) => a.startsAt.localeCompare(b.startsAt));
  return { timeZone, items };
}

export function tally(facts: Facts[], isOfEvent: boolean): Report {
  const reaching = (stage: Stage) => countPeople(facts.filter(({ reached }) => reached[stage]));
  return {
    applications: facts.length,
    people: countPeople(facts),
    stages: {
      screened: reaching('screened'),
      passed: reaching('passed'),
      interviewed: reaching('interviewed'),
      hired: reaching('hired'),
    },
    firstAnswer: firstAnswer(facts),
    sources: groupBy(facts, ({ source, event }) => `${source} ${event?.eventId}`)
      .map(([, own]) => ({ source: own[0].source, event: own[0].event, people: countPeople(own) }))
      .sort((a, b) => b.people - a.people),
    hours: isOfEvent ? hours(facts) : null,
  };
}
