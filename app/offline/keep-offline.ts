import { messageSW } from 'workbox-window';
import { SECOND } from '../../server/contract/time.ts';
import type { FileSet } from '../../sw/file-sets.ts';
import { KEEP } from '../../sw/messages.ts';

const RETRY_MS = 30 * SECOND;
const PATIENCE_MS = 10 * SECOND;

/** A waiting release is asked too, since it takes over unasked once every page is closed. */
async function askToKeep({ active, waiting }: ServiceWorkerRegistration, set: FileSet) {
  const workers = [active, waiting].filter((worker) => worker !== null);
  const answers = await Promise.all(workers.map((one) => messageSW(one, { type: KEEP, set })));
  return active !== null && answers.every((answer) => answer === true);
}

/** Whether the whole set is cached, after a short wait for what is missing. */
export async function isKeptOffline(set: FileSet): Promise<boolean> {
  try {
    const registration = await navigator.serviceWorker.getRegistration();
    if (!registration) return false;
    const overdue = new Promise<false>((resolve) => setTimeout(resolve, PATIENCE_MS, false));
    return await Promise.race([askToKeep(registration, set), overdue]);
  } catch {
    return false;
  }
}

/** Has the worker cache a set, and asks again until it has, or until the result is called. */
export function keepOffline(set: FileSet, onAnswer?: (isKept: boolean) => void): () => void {
  const asking = new AbortController();
  const { signal } = asking;

  async function start() {
    const registration = await navigator.serviceWorker.ready;
    if (signal.aborted) return;
    async function ask() {
      const isKept = await askToKeep(registration, set);
      if (!signal.aborted) onAnswer?.(isKept);
      if (isKept) asking.abort();
    }
    const timer = setInterval(() => void ask(), RETRY_MS);
    signal.addEventListener('abort', () => clearInterval(timer));
    addEventListener('online', () => void ask(), { signal });
    await ask();
  }

  // It fails where the browser allows no worker. The page then loads what it needs as it goes.
  start().catch(() => {});
  return () => asking.abort();
}
