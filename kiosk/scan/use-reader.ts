import { useEffect } from 'react';
import { MINUTE, SECOND } from '../../server/contract/time.ts';
import { observable } from '../../sw/observable.ts';
import { prepareReader, stopFetching } from './reader/prepare.ts';
import { setVerdict } from './reader/status.ts';

/** The kiosk starts first, and a queue of visitors is left in peace. */
const QUIET_MS = SECOND;

const retries = observable(0);

export function testReaderAgain(): void {
  setVerdict(undefined);
  retries.set(retries.get() + 1);
}

/** Gets the reader ready, and keeps it so, while no visitor is at the tablet. */
export function useReader({ isWanted, isIdle }: { isWanted: boolean; isIdle: boolean }): void {
  useEffect(() => {
    if (!isWanted) stopFetching();
    if (!isWanted || !isIdle) return undefined;
    const idle = new AbortController();
    let isBusy = false;
    const prepare = () => {
      if (isBusy) return;
      isBusy = true;
      void prepareReader(idle.signal).finally(() => (isBusy = false));
    };
    const [first, later] = [setTimeout(prepare, QUIET_MS), setInterval(prepare, MINUTE)];
    const unsubscribe = retries.subscribe(prepare);
    addEventListener('online', prepare, idle);
    return () => {
      idle.abort();
      clearTimeout(first);
      clearInterval(later);
      unsubscribe();
    };
  }, [isWanted, isIdle]);
}
