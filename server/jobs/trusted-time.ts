import { DAY, MINUTE } from '../contract/time.ts';
import { serverState } from '../store/state.ts';

/** More than a restart takes, together with the time since the last check. */
export const CLOCK_TOLERANCE_MS = 15 * MINUTE;
/** Long enough for someone to see the desk's warning and correct the clock. */
export const PROBATION_MS = DAY;

/**
 * A clock that is wrong looks just like a server that was off. So trusted time moves only as the
 * server runs, and follows a leap of the clock once that has lasted for `PROBATION_MS` of running.
 */
export interface TrustedTime {
  at: number;
  /** For how long any instance has been running, in all. */
  ranMs: number;
  /** How far the clock is ahead, or behind, and at what `ranMs` that was first seen. */
  leap: { ms: number; seenAt: number } | null;
}

export const trustedTime = serverState<TrustedTime>('trusted-time');

export function advance(before: TrustedTime, now: number, ranMs: number): TrustedTime {
  const at = before.at + ranMs - before.ranMs;
  const offset = now - at;
  if (Math.abs(offset) <= CLOCK_TOLERANCE_MS) return { at: now, ranMs, leap: null };

  const { leap } = before;
  // The clock may have leapt further, as it does on a laptop that is shut every night.
  const holds = leap && offset * Math.sign(leap.ms) >= Math.abs(leap.ms) - CLOCK_TOLERANCE_MS;
  if (!holds) return { at, ranMs, leap: { ms: offset, seenAt: ranMs } };
  if (ranMs - leap.seenAt < PROBATION_MS) return { at, ranMs, leap };
  return advance({ at: at + leap.ms, ranMs, leap: null }, now, ranMs);
}
