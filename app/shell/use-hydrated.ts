import { useSyncExternalStore } from 'react';

const neverChanges = () => () => {};

/** False while the output must still match the prerendered HTML. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
