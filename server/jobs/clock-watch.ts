import { MINUTE, SECOND } from '../contract/time.ts';
import { lastArrival } from '../records/arrival-times.ts';
import type { Store } from '../store/store.ts';
import { limitTimes, retimeJobs, type TimeLimits } from './future-times.ts';
import { advance, CLOCK_TOLERANCE_MS, trustedTime, type TrustedTime } from './trusted-time.ts';

const CHECK_EVERY_MS = 5 * MINUTE;
const SMALLEST_JUMP_MS = 5 * SECOND;

export interface ClockReading {
  now: Date;
  /** What no jump of the clock has moved. Whatever cannot be undone goes by this. */
  trusted: Date;
  /** The clock has gone back, and may be the one that is wrong. */
  isBehind: boolean;
}

export interface ClockWatch {
  /** Also mends what a clock that has since been corrected left in the future. */
  check: () => Promise<ClockReading>;
  /** True at start, every few minutes, and after a jump. */
  isCheckDue: () => boolean;
}

interface Basics {
  store: Store;
  now: () => Date;
  /** Milliseconds that setting the clock does not move. */
  uptime?: () => number;
}

export function createClockWatch(
  { store, now: readClock, uptime = () => performance.now() }: Basics,
  features: { timeLimits?: TimeLimits }[],
): ClockWatch {
  let last: { now: number; uptime: number; ranMs: number } | undefined;

  async function firstTime(db: Store['db'], now: Date): Promise<TrustedTime> {
    const known = (await lastArrival(db)) ?? now;
    return { at: Math.min(+known, +now), ranMs: 0, leap: null };
  }

  async function check(): Promise<ClockReading> {
    const { reading, seen } = await store.transaction(async (trx) => {
      await store.lock(trx, 'clock');
      const [now, up] = [readClock(), Math.round(uptime())];
      const before = (await trustedTime.read(trx)) ?? (await firstTime(trx, now));
      // Time in which several instances ran counts once.
      const ranMs = Math.max(before.ranMs, last ? last.ranMs + up - last.uptime : 0);
      const time = advance(before, +now, ranMs);
      await trustedTime.write(trx, time);

      const isBehind = +now < time.at - CLOCK_TOLERANCE_MS;
      await retimeJobs(trx, now);
      // By a slow clock every true time is in the future, and who was called would be forgotten.
      const limits = features.flatMap((feature) => feature.timeLimits ?? []);
      if (!isBehind) await limitTimes(trx, limits, now);
      return {
        reading: { now, trusted: new Date(time.at), isBehind },
        seen: { now: +now, uptime: up, ranMs },
      };
    });
    last = seen;
    return reading;
  }

  return {
    check,
    isCheckDue() {
      if (!last) return true;
      const ranMs = uptime() - last.uptime;
      const jumpMs = Math.abs(+readClock() - last.now - ranMs);
      return ranMs >= CHECK_EVERY_MS || jumpMs >= SMALLEST_JUMP_MS;
    },
  };
}
