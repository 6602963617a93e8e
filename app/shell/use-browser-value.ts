import { useSyncExternalStore } from 'react';

const neverChanges = () => () => {};

/** Something that only the browser knows. A rendered page hydrates with `onServer` first. */
export function useBrowserValue<Value>(read: () => Value, onServer: Value): Value {
  return useSyncExternalStore(neverChanges, read, () => onServer);
}
