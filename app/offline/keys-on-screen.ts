import { useSyncExternalStore } from 'react';
import { observable } from '../../sw/observable.ts';

const keys = observable<string[]>([]);

/** While a form shows an entry's state, the outbox notice leaves that entry out. */
export function claimKey(key: string, until: AbortSignal): void {
  if (until.aborted) return;
  keys.set([...keys.get(), key]);
  until.addEventListener('abort', () => keys.set(keys.get().filter((claimed) => claimed !== key)));
}

export function useClaimedKeys(): string[] {
  return useSyncExternalStore(keys.subscribe, keys.get);
}
