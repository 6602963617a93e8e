import { setTimeout as delay } from 'node:timers/promises';
import type { ClockWatch } from './clock-watch.ts';
import type { JobHandler } from './job.ts';
import { leaseNext } from './leases.ts';
import type { Queue } from './queue.ts';
import { runJob, type JobServices } from './run-job.ts';

const POLL_MS = 1_000;
/** Long enough for the transaction that added a job to commit, and for a burst to gather. */
const WAKE_MS = 50;
const CLOCK_LANE = 'the clock';

export interface Runner {
  start: () => void;
  /** Runs jobs until none is due. */
  drain: () => Promise<void>;
  /** Takes no more jobs, and aborts those that are still running after `graceMs`. */
  stop: (graceMs: number) => Promise<void>;
}

/** Each type has lanes of its own, so that a slow mail server never holds up a call. */
export function createRunner(
  services: JobServices & { jobs: Queue; clock: ClockWatch },
  handlers: Map<string, JobHandler>,
): Runner {
  const { store, log, now, clock } = services;
  const lanes = new Map<Promise<void>, string>();
  const running = new Set<AbortController>();
  const wakeTimers = new Map<string, NodeJS.Timeout>();
  let poll: NodeJS.Timeout | undefined;
  let isStopped = false;
  let jobsRun = 0;

  async function work(type: string, handler: JobHandler) {
    for (let turn = 0; !isStopped; turn++) {
      const end = handler.takesBothEnds && turn % 2 === 1 ? 'newest' : 'oldest';
      const job = await leaseNext(store, type, now(), end);
      if (!job) return;
      openLane(type);
      const abort = new AbortController();
      running.add(abort);
      await runJob(services, handler, job, abort).finally(() => running.delete(abort));
      jobsRun++;
    }
  }

  function openLane(type: string) {
    const handler = handlers.get(type);
    const open = [...lanes.values()].filter((laneType) => laneType === type).length;
    if (!handler || isStopped || open >= (handler.concurrency ?? 1)) return;
    const lane: Promise<void> = Promise.resolve()
      .then(() => work(type, handler))
      .catch((error: unknown) => log.warn({ error, type }, 'jobs are waiting for the database'))
      .finally(() => lanes.delete(lane));
    lanes.set(lane, type);
  }

  function watchClock() {
    if (isStopped || !clock.isCheckDue() || [...lanes.values()].includes(CLOCK_LANE)) return;
    const lane: Promise<void> = clock
      .check()
      .then(
        () => {},
        (error: unknown) => log.warn({ error }, 'clock not checked'),
      )
      .finally(() => lanes.delete(lane));
    lanes.set(lane, CLOCK_LANE);
  }

  function openLanes() {
    watchClock();
    handlers.forEach((_, type) => openLane(type));
  }

  async function lanesClosed() {
    while (lanes.size > 0) await Promise.all(lanes.keys());
  }

  return {
    start() {
      services.jobs.onAdded((type) => {
        if (wakeTimers.has(type)) return;
        const wake = () => wakeTimers.delete(type) && openLane(type);
        wakeTimers.set(type, setTimeout(wake, WAKE_MS).unref());
      });
      poll = setInterval(openLanes, POLL_MS);
      openLanes();
    },

    async drain() {
      await lanesClosed();
      watchClock();
      await lanesClosed();
      let before: number;
      do {
        before = jobsRun;
        openLanes();
        await lanesClosed();
      } while (jobsRun > before);
    },

    async stop(graceMs) {
      isStopped = true;
      clearInterval(poll);
      const closedWithin = (ms: number) =>
        Promise.race([lanesClosed(), delay(ms, undefined, { ref: false })]);
      await closedWithin(graceMs);
      for (const abort of running) abort.abort();
      await closedWithin(POLL_MS);
    },
  };
}
