import { expect, test } from 'vitest';
import { deliveryAdvice, deliveryTags } from './describe-delivery.ts';

const COMPLETE = {
  pairing: { revokedAt: null },
  report: { captured: 5, waiting: 0, parked: 0 },
  isSilent: false,
  captured: 5,
  arrived: 5,
  discarded: 0,
  gaps: [],
};

test.each([
  [{}, ['All 5 arrived']],
  [{ arrived: 3 }, ['2 missing']],
  [{ arrived: 4, discarded: 1 }, ['4 arrived, 1 discarded']],
  [{ arrived: 3, discarded: 1 }, ['1 missing']],
  [{ captured: 0, arrived: 0 }, ['Ready, nothing captured yet']],
  [{ isSilent: true }, ['Not heard from']],
  [{ isSilent: true, arrived: 4 }, ['1 missing', 'Not heard from']],
  [{ isSilent: true, captured: null, arrived: 0 }, ['Not heard from']],
])('a tablet with %j reads %j', (change, texts) => {
  expect(deliveryTags({ ...COMPLETE, ...change }).map(({ text }) => text)).toEqual(texts);
});

test('entries captured after the last report are not called lost', () => {
  const partTwoOnly = { ...COMPLETE, captured: 9, arrived: 7, gaps: [{ from: 6, to: 7 }] };
  expect(deliveryAdvice(partTwoOnly)).toMatch(/may still hold them.*every part/);
});

test('missing entries are explained by what the tablet says that it holds', () => {
  const holding = (waiting, parked) =>
    deliveryAdvice({ ...COMPLETE, arrived: 3, report: { waiting, parked } });

  expect(deliveryAdvice(COMPLETE)).toBeNull();
  expect(holding(2, 0)).toBe('The tablet has 2 waiting to be sent.');
  expect(holding(1, 1)).toMatch(/1 waiting to be sent, and 1 parked/);
  expect(holding(0, 0)).toMatch(/no longer holds them/);
});
