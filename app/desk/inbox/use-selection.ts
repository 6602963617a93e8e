import { useState } from 'react';
import { MAX_BATCH } from '../../../server/contract/desk/inbox-filters.ts';

export type Selection = ReturnType<typeof useSelection>;

/** Only rows on show count as selected, so that no bulk change reaches one that cannot be seen. */
export function useSelection(shownIds: number[]) {
  const [chosen, setChosen] = useState(new Set<number>());
  const ids = shownIds.filter((id) => chosen.has(id));
  const select = (next: number[]) => setChosen(new Set(next.slice(0, MAX_BATCH)));
  return {
    ids,
    isAll: ids.length > 0 && ids.length === Math.min(shownIds.length, MAX_BATCH),
    has: (id: number) => chosen.has(id),
    toggle: (id: number) => select(chosen.has(id) ? ids.filter((one) => one !== id) : [...ids, id]),
    selectAll: () => select(shownIds),
    clear: () => select([]),
  };
}
