import { setTimeout as delay } from 'node:timers/promises';
import { SECOND } from '../../contract/time.ts';
import { CvReader } from './cv-reader.ts';

export type Read = CvReader['read'];

/** An ordinary CV takes a tenth of this. The rest is for the process's first file, which loads pdf.js. */
const QUICK_LIMITS = { maxCpuMs: 4 * SECOND, recognitionMs: 0 };

/** Reading slows a tablet's sync, so it waits for a lull, but not for ever. */
const LULL_MS = 200;
const MAX_WAIT_MS = 10 * SECOND;

async function lull(busyUntil: () => number, signal: AbortSignal) {
  const deadline = performance.now() + MAX_WAIT_MS;
  while (performance.now() < Math.min(busyUntil() + LULL_MS, deadline)) {
    await delay(LULL_MS / 4, undefined, { signal });
  }
}

/** Two processes: one for ordinary CVs, and one that gives way to it, for all that takes longer. */
export function createReaders() {
  const quick = new CvReader(QUICK_LIMITS);
  const slow = new CvReader();
  let lastArrival = -Infinity;
  let quickUntil = -Infinity;
  let slowTurn: Promise<unknown> = Promise.resolve();

  const quickly: Read = async (file, signal) => {
    await lull(() => lastArrival, signal);
    quickUntil = Infinity;
    return quick.read(file, signal).finally(() => (quickUntil = performance.now()));
  };

  /** The memory that earlier scans left in use may be what took a large one past the limit. */
  const readAfreshIfNeeded: Read = async (file, signal) => {
    const wasUsed = slow.pid !== undefined;
    const reading = await slow.read(file, signal);
    return wasUsed && reading.problem === 'too-complex' ? slow.read(file, signal) : reading;
  };

  const slowly: Read = (file, signal) => {
    const reading = slowTurn
      .then(() => lull(() => Math.max(lastArrival, quickUntil), signal))
      .then(() => readAfreshIfNeeded(file, signal));
    slowTurn = reading.catch(() => {});
    return reading;
  };

  return {
    quickly,
    slowly,
    noteArrival: () => void (lastArrival = performance.now()),
    close: () => [quick, slow].forEach((reader) => reader.close()),
  };
}
