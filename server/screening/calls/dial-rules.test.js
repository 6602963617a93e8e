import { expect, test } from 'vitest';
import { EVERY_DAY } from '../../contract/follow-up/calling-days.ts';
import { decideDial } from './dial-rules.ts';

const now = new Date('2027-01-05T19:00-05:00');
const unanswered = (time) => ({ state: 'unanswered', started_at: new Date(time).toISOString() });

const decide = (earlierCalls) =>
  decideDial(
    {
      now,
      phone: '+12125550100',
      status: 'new',
      eventZone: null,
      deviceZone: null,
      isStopped: false,
      isPaused: false,
      days: EVERY_DAY,
      earlierCalls,
      startedInLastDay: [],
      linesInUse: 0,
    },
    { countries: ['US'], perDay: 100, lines: 10 },
  );

test('a later try that would fall in the evening waits for the morning', () => {
  expect(decide([unanswered('2027-01-05T18:30-05:00')])).toMatchObject({
    kind: 'wait',
    until: new Date('2027-01-06T09:00-05:00'),
  });
});

test('a number that never answers is rung four times in 30 days, whoever types it', () => {
  const rings = (length) => Array.from({ length }, () => unanswered('2027-01-01T12:00-05:00'));
  expect([3, 4].map((count) => decide(rings(count)).kind)).toEqual(['dial', 'skip']);
  expect(decide(rings(4).map((ring) => ({ ...ring, state: 'failed' }))).kind).toBe('dial');
});
