import { expect, test } from 'vitest';
import { allowanceMs, backOffMs, remainingWaitMs, retryAfterMs } from './timing.ts';

test('the back-off doubles from 1 s to 30 s, and jitter never takes it outside them', () => {
  const failures = [1, 2, 3, 5, 6, 5_000];
  expect(failures.map((n) => backOffMs(n, 0) / 1000)).toEqual([1, 2, 4, 16, 30, 30]);
  expect(failures.map((n) => backOffMs(n, 1) / 1000)).toEqual([1, 1, 2, 8, 15, 15]);
});

test('an attempt gets 30 s plus 1 s for each 20 kB, doubled after a time-out', () => {
  const file = { size: 200_000 };
  expect(allowanceMs({})).toBe(30_000);
  expect(allowanceMs({ file })).toBe(40_000);
  expect(allowanceMs({ file, stall: { timeouts: 2 } })).toBe(160_000);
});

test('the longest allowance still fits a timer', () => {
  const worst = { file: { size: 20 * 1024 * 1024 }, stall: { timeouts: 1_000 } };
  expect(allowanceMs(worst)).toBeLessThan(2 ** 31);
});

test.each([
  [{ 'Retry-After': '45' }, 45_000],
  [{ 'Retry-After': '999999999' }, 3_600_000],
  [
    { 'Retry-After': 'Mon, 01 Jan 2001 00:01:00 GMT', Date: 'Mon, 01 Jan 2001 00:00:00 GMT' },
    60_000,
  ],
  [{ 'Retry-After': 'soon' }, undefined],
  [{}, undefined],
])('the headers %j ask for a wait of %s', (headers, ms) => {
  expect(retryAfterMs(new Headers(headers))).toBe(ms);
});

test('no jump of the clock makes a wait longer', () => {
  const stall = { at: Date.UTC(2026, 0), waitMs: 8_000 };
  expect(remainingWaitMs(stall, stall.at + 3_000)).toBe(5_000);
  expect(remainingWaitMs(stall, 0)).toBe(0);
  expect(remainingWaitMs(stall, Date.UTC(2040, 0))).toBe(0);
});
