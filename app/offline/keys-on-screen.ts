import { useSyncExternalStore } from 'react';

let keys: string[] = [];
const listeners = new Set<() => void>();

function change(next: string[]) {
  keys = next;
  for (const listener of listeners) listener();
}

/** While a form speaks for an entry, the notice leaves it out. */
export function claimKey(key: string, until: AbortSignal): void {
  if (until.aborted) return;
  change([...keys, key]);
  until.addEventListener('abort', () => change(keys.filter((claimed) => claimed !== key)));
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useClaimedKeys(): string[] {
  return useSyncExternalStore(subscribe, () => keys);
}
