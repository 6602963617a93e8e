import { STALL_MESSAGES } from '../../server/contract/messages/stalls.ts';
import { HOUR, SECOND } from '../../server/contract/time.ts';
import type { Entry, Stall } from './entry.ts';
import type { Outcome } from './judge.ts';

const SHORTEST_WAIT_MS = SECOND;
export const LONGEST_WAIT_MS = 30 * SECOND;
const LONGEST_RETRY_AFTER_MS = HOUR;
const MOST_DOUBLINGS = 6;

/** 1 s, doubling to 30 s. The jitter keeps a hall of tablets from all coming back at once. */
export function backOffMs(failures: number, random = Math.random()): number {
  const ceiling = Math.min(SHORTEST_WAIT_MS * 2 ** (failures - 1), LONGEST_WAIT_MS);
  return Math.max(SHORTEST_WAIT_MS, Math.round(ceiling * (1 - random / 2)));
}

/** 30 s plus 1 s for each 20 kB, doubled after each time-out. */
export function allowanceMs({ file, stall }: Pick<Entry, 'file' | 'stall'>): number {
  return (
    (30 * SECOND + (file?.size ?? 0) / 20) * 2 ** Math.min(stall?.timeouts ?? 0, MOST_DOUBLINGS)
  );
}

/** A date is measured against the response's own `Date`, never against the device's clock. */
export function retryAfterMs(headers: Headers): number | undefined {
  const value = headers.get('Retry-After') ?? '';
  const ms = /^\d+$/.test(value)
    ? Number(value) * SECOND
    : Date.parse(value) - Date.parse(headers.get('Date') ?? '');
  return ms > 0 ? Math.min(ms, LONGEST_RETRY_AFTER_MS) : undefined;
}

export function nextStall(
  previous: Stall | undefined,
  { cause, retryAfterMs: asked }: Extract<Outcome, { kind: 'try-again' }>,
): Stall {
  const failures = (previous?.failures ?? 0) + 1;
  return {
    cause,
    message: STALL_MESSAGES[cause],
    failures,
    timeouts: (previous?.timeouts ?? 0) + (cause === 'timeout' ? 1 : 0),
    at: Date.now(),
    waitMs: Math.max(asked ?? 0, backOffMs(failures)),
    waitWasAsked: asked !== undefined,
  };
}

/** However the clock has jumped, this is never more than the wait itself. */
export function remainingWaitMs({ at, waitMs }: Stall, now: number): number {
  return now < at ? 0 : Math.max(0, waitMs - (now - at));
}
