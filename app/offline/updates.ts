import { useSyncExternalStore } from 'react';
import { observable } from '../../sw/observable.ts';

const offer = observable<(() => void) | undefined>(undefined);

/** Called by the worker's registration, which loads later than the prompt that listens here. */
export const offerUpdate: (howToApply: () => void) => void = offer.set;

export function useUpdateReady(): boolean {
  return useSyncExternalStore(
    offer.subscribe,
    () => offer.get() !== undefined,
    () => false,
  );
}

/** Reloads this page into the new release, unless someone starts using it in the meantime. */
export function applyUpdate(): void {
  offer.get()?.();
}
