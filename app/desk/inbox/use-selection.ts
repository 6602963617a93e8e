import { useState } from 'react';
import { MAX_BATCH } from '../../../server/contract/desk/inbox-filters.ts';

export type Selection = ReturnType<typeof useSelection>;

/** Either some of the loaded rows, or all that the filters match. New filters clear it. */
export function useSelection(loadedIds: number[], hasMore: boolean, filterKey: string) {
  const [state, setState] = useState({ filterKey, chosen: new Set<number>(), isAll: false });
  const select = (next: number[], isAll = false) =>
    setState({ filterKey, chosen: new Set(next.slice(0, MAX_BATCH)), isAll });
  if (state.filterKey !== filterKey) select([]);

  const has = (id: number) => state.isAll || state.chosen.has(id);
  const ids = loadedIds.filter(has);
  return {
    /** Those that are loaded. With `isAll` there may be more. */
    ids,
    isAll: state.isAll,
    has,
    toggle: (id: number) => select(has(id) ? ids.filter((one) => one !== id) : [...ids, id]),
    selectAll: () => select(loadedIds, hasMore || loadedIds.length > MAX_BATCH),
    clear: () => select([]),
  };
}
