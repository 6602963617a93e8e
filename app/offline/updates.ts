import { useSyncExternalStore } from 'react';

const listeners = new Set<() => void>();
let apply: (() => void) | undefined;

/** Called by the worker's registration, which loads later than the prompt that listens here. */
export function offerUpdate(howToApply: () => void): void {
  apply = howToApply;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useUpdateReady(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => apply !== undefined,
    () => false,
  );
}

/** Reloads this page into the new release, unless someone starts using it in the meantime. */
export function applyUpdate(): void {
  apply?.();
}
