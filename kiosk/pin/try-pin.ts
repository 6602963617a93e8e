import { SECOND } from '../../server/contract/time.ts';
import { changeSettings, type Settings } from '../settings/settings.ts';
import { hashPin, matchesPin } from './pin-hash.ts';
import { waitAfter } from './pin-throttle.ts';

/** Uses the page's own clock, so changing the date does not shorten a wait. A reload restarts it. */
let lastFailureAt = performance.now();
/** Kept in memory too, so that the PIN and its throttle work while storage is full. */
let failuresInMemory: number | undefined;

const failuresOf = (settings: Settings) => failuresInMemory ?? settings.pinFailures;

export function secondsUntilNextTry(settings: Settings): number {
  const remainingMs = lastFailureAt + waitAfter(failuresOf(settings)) - performance.now();
  return Math.max(0, Math.ceil(remainingMs / SECOND));
}

export async function tryPin(typed: string, settings: Settings): Promise<boolean> {
  const right = settings.pin !== null && (await matchesPin(typed, settings.pin));
  const before = failuresOf(settings);
  const pinFailures = right ? 0 : before + 1;
  if (!right) lastFailureAt = performance.now();
  if (pinFailures !== before) await Promise.allSettled([changeSettings({ pinFailures })]);
  failuresInMemory = pinFailures;
  return right;
}

export async function replacePin(typed: string): Promise<void> {
  await changeSettings({ pin: await hashPin(typed), pinFailures: 0 });
  failuresInMemory = 0;
}
