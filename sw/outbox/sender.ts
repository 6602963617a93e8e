import { attempt, turnOf } from './attempt.ts';
import type { Entry } from './entry.ts';
import type { Cause, Outcome } from './judge.ts';
import { listWaiting } from './read-outbox.ts';
import { createSchedule } from './schedule.ts';
import { backOffMs, LONGEST_WAIT_MS } from './timing.ts';

export interface Progress {
  /** Tried so far, whatever the outcome. */
  done: number;
  total: number;
}

/** Two, so that one hanging upload holds nobody up, while a weak uplink is not split many ways. */
const LANES = 2;

/** Failures that are not an entry's own fault. After a few in a row, the whole queue backs off. */
const OUTAGE_CAUSES: Cause[] = [
  'unreachable',
  'intercepted',
  'unauthorized',
  'busy',
  'unavailable',
];
const OUTAGE_AFTER = 4;

/** The same sender runs in the page and in the worker. None of its methods ever rejects. */
export function createSender() {
  const schedule = createSchedule();
  const inFlight = new Map<string, Promise<Outcome | undefined>>();
  const flightOf = (entry: Entry) => `${entry.key} ${turnOf(entry)}`;
  let busyLanes = 0;
  let outages = 0;
  let alarm: { at: number; timer: ReturnType<typeof setTimeout> } | undefined;
  let stopped = false;

  function wakeIn(ms: number) {
    const at = performance.now() + ms;
    if (stopped || (alarm && alarm.at <= at)) return;
    clearTimeout(alarm?.timer);
    const timer = setTimeout(() => {
      alarm = undefined;
      void sendDue();
    }, ms);
    alarm = { at, timer };
  }

  /** Sends one entry at once, ahead of any queue. */
  function send(entry: Entry): Promise<Outcome | undefined> {
    const flight = flightOf(entry);
    const sending =
      inFlight.get(flight) ??
      attempt(entry)
        .catch(() => undefined)
        .then((outcome) => {
          inFlight.delete(flight);
          schedule.tried(entry);
          if (outcome?.kind === 'delivered') {
            outages = 0;
            schedule.restFor(0);
          }
          wakeIn(backOffMs(1));
          return outcome;
        });
    inFlight.set(flight, sending);
    return sending;
  }

  async function sendAll(entries: Entry[], lanes: number, onProgress?: (at: Progress) => void) {
    const queue = [...entries];
    let done = 0;
    let failuresInARow = 0;

    async function runLane() {
      busyLanes += 1;
      for (let entry = queue.shift(); entry && !stopped; entry = queue.shift()) {
        const outcome = await send(entry);
        onProgress?.({ done: ++done, total: entries.length });
        if (!outcome) continue;
        const isOutage = outcome.kind === 'try-again' && OUTAGE_CAUSES.includes(outcome.cause);
        failuresInARow = isOutage ? failuresInARow + 1 : 0;
        if (isOutage && failuresInARow === OUTAGE_AFTER) {
          queue.length = 0;
          schedule.restFor(outcome.retryAfterMs ?? backOffMs(++outages));
        }
      }
      busyLanes -= 1;
    }

    onProgress?.({ done, total: entries.length });
    await Promise.all(Array.from({ length: lanes }, runLane));
  }

  /** Sends what has waited out its back-off, and keeps doing so until `stop`. */
  async function sendDue(): Promise<void> {
    // Polling also finds entries that another tab left, and tries again after a storage fault.
    wakeIn(LONGEST_WAIT_MS);
    if (busyLanes >= LANES) return;
    const waiting = await listWaiting().catch(() => []);
    const { due, nextInMs } = schedule.plan(waiting);
    wakeIn(Math.min(nextInMs, LONGEST_WAIT_MS));
    const idle = due.filter((entry) => !inFlight.has(flightOf(entry)));
    await sendAll(idle, LANES - busyLanes);
  }

  /**
   * Skips the back-off, and goes in the order of saving, so that the numbers follow the queue.
   * Resolves when every entry was tried, or the network proved to be down.
   */
  async function sendNow(
    options: { only?: (entry: Entry) => boolean; onProgress?: (at: Progress) => void } = {},
  ): Promise<void> {
    wakeIn(backOffMs(1));
    const waiting = await listWaiting().catch(() => []);
    const chosen = waiting.filter(options.only ?? (() => true));
    await sendAll(chosen, LANES, options.onProgress);
  }

  function stop() {
    stopped = true;
    clearTimeout(alarm?.timer);
  }

  return { send, sendDue, sendNow, stop };
}
