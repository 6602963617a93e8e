import { keepPreviousData } from '@tanstack/react-query';
import { useMemo, useState } from 'react';
import { MAX_BATCH } from '../../../server/contract/desk/inbox-filters.ts';
import { LIVE, useDeskQuery } from '../use-operation.ts';
import { isFiltered, toListQuery, type Filters } from './filters.ts';
import type { InboxKind, RowPage } from './kinds.ts';
import { groupByEmail } from './rows.ts';

const PAGE_SIZE = 50;

async function loadRows(
  count: number,
  kind: InboxKind,
  filters: Filters,
  signal: AbortSignal,
  cursor?: string,
): Promise<RowPage> {
  const limit = Math.min(count, MAX_BATCH);
  const page = await kind.list({ ...toListQuery(filters), limit, cursor }, signal);
  if (!page.next || count === limit) return page;
  const rest = await loadRows(count - limit, kind, filters, signal, page.next);
  return { ...rest, items: [...page.items, ...rest.items] };
}

/** Every row on show is loaded afresh, so that a colleague's change or erasure shows in all of them. */
export function useRows(kind: InboxKind, filters: Filters) {
  const filterKey = JSON.stringify(filters);
  const [asked, setAsked] = useState({ filterKey, count: PAGE_SIZE });
  const count = asked.filterKey === filterKey ? asked.count : PAGE_SIZE;
  const seen = useMemo(() => ({ filterKey, places: new Map<string, number>() }), [filterKey]);
  const query = useDeskQuery({
    queryKey: [kind.path, filterKey, count],
    async queryFn({ signal }) {
      const page = await loadRows(count, kind, filters, signal);
      return {
        ...page,
        items:
          filters.sort === 'rating'
            ? page.items.map((row) => ({ ...row, isRepeat: false }))
            : groupByEmail(page.items, seen.places),
        isFiltered: isFiltered(filters),
      };
    },
    placeholderData: keepPreviousData,
    ...LIVE,
  });
  const shown = query.data?.items.length ?? 0;
  return { query, showMore: () => setAsked({ filterKey, count: shown + PAGE_SIZE }) };
}
