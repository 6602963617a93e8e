import { expect, test } from 'vitest';
import { GIGABYTE, MEGABYTE } from '../../server/contract/format-size.ts';
import { mayIgnoreWakeLock } from '../device/wake-lock.ts';
import { judgeClock, judgeInstalled, judgeSpace, judgeWakeLock } from './findings.ts';

test.each([
  [-119_000, true, 'It agrees with the server.'],
  [600_000, false, 'It is 10 minutes ahead of the server.'],
  [-5 * 3_600_000, false, 'It is 5 hours behind the server.'],
  [-20_000 * 86_400_000, false, 'It is 20,000 days behind the server.'],
  [null, false, 'The server could not be reached to compare clocks.'],
])('a clock that is %s ms ahead', (aheadMs, ready, detail) => {
  expect(judgeClock(aheadMs)).toMatchObject({ ready, detail });
});

test.each([
  [{ quota: 2 * GIGABYTE, usage: GIGABYTE / 2 }, true, 'The browser allows 1.5 GB more.'],
  [{ quota: 300 * MEGABYTE, usage: 100 * MEGABYTE }, false, 'The browser allows 200 MB more.'],
  [{ quota: 1e8, usage: 2e8 }, false, 'The browser allows 0 kB more.'],
  [{}, false, 'This browser does not say how much is free.'],
])('free space of %j', (estimate, ready, detail) => {
  expect(judgeSpace(estimate)).toMatchObject({ ready, detail });
});

test.each([
  ['(Macintosh; Intel Mac OS X 10_15_7) Version/18.3.1 Safari/605.1.15', true, true],
  ['(Macintosh; Intel Mac OS X 10_15_7) Version/18.4 Safari/605.1.15', true, false],
  ['(Macintosh; Intel Mac OS X 10_15_7) Version/26.0 Safari/605.1.15', true, false],
  ['(Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15', true, true],
  ['(iPad; CPU OS 17_7 like Mac OS X) Mobile/15E148', true, true],
  ['(iPhone; CPU iPhone OS 18_6 like Mac OS X) Mobile/15E148', true, false],
  ['(Macintosh; Intel Mac OS X 10_15_7) Version/17.0 Safari/605.1.15', false, false],
  ['(Linux; Android 10; K) Chrome/140.0.0.0', undefined, false],
])('%s, installed: %s, may ignore a wake lock: %s', (userAgent, standalone, expected) => {
  expect(mayIgnoreWakeLock({ userAgent, standalone })).toBe(expected);
});

test('a wake lock that may do nothing is not promised', () => {
  expect(judgeWakeLock('doubtful')).toMatchObject({
    ready: false,
    remedy: expect.stringContaining('auto-lock'),
  });
});

test('an iPad is told its own way to install', () => {
  expect(judgeInstalled(false, true).remedy).toContain('Add to Home Screen');
  expect(judgeInstalled(false, false).remedy).toContain('Choose Install');
});
