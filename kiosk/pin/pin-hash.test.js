import { afterEach, expect, test, vi } from 'vitest';
import { hashPin, matchesPin, pinProblem } from './pin-hash.ts';

afterEach(() => vi.unstubAllGlobals());

test.each(['0000', '12345678', ' 2468 ', '２４６８'])('%j is a PIN', (pin) => {
  expect(pinProblem(pin)).toBeNull();
});

test.each(['', '123', '123456789', '12a4', '12 34', '-1234'])('%j is not a PIN', (pin) => {
  expect(pinProblem(pin)).toMatch(/four to eight digits/);
});

test('a hash is salted, and matches only its own PIN', async () => {
  const stored = await hashPin('0246');
  expect((await hashPin('0246')).hash).not.toBe(stored.hash);
  expect(await matchesPin('0246', stored)).toBe(true);
  expect(await matchesPin('246', stored)).toBe(false);
});

test('the PIN still opens on plain HTTP, which has no crypto.subtle', async () => {
  const stored = await hashPin('2468');
  vi.stubGlobal('crypto', {});
  expect(await matchesPin('2468', stored)).toBe(true);
});
