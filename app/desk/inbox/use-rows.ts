import { keepPreviousData } from '@tanstack/react-query';
import { useMemo, useRef } from 'react';
import { queryClient } from '../../api/query-client.ts';
import { LIVE, useDeskQuery } from '../use-operation.ts';
import { isFiltered, toListQuery, type Filters } from './filters.ts';
import type { InboxKind, Row } from './kinds.ts';
import { isBehind, readRows, type KnownRows, type RowsInView } from './read-rows.ts';
import { groupByEmail } from './rows.ts';

export type ListedRow = Row & { isRepeat: boolean };

/** Further rows are asked for when this few are left. */
const NEAR_THE_END = 10;

/** The rows loaded so far. Those in view, and those chosen, follow what colleagues do. */
export function useRows(kind: InboxKind, filters: Filters) {
  const listKey = JSON.stringify([kind.path, filters]);
  const queryKey = [listKey];
  const view = useRef<RowsInView>({ ids: [] });
  const chosenIds = useRef<number[]>([]);
  const catchingUp = useRef(new Set<string>());

  const query = useDeskQuery({
    queryKey,
    async queryFn({ signal }) {
      const sort = filters.sort === 'rating' ? ('rating' as const) : undefined;
      const known = await readRows(queryClient.getQueryData<KnownRows>(queryKey), {
        list: (paging) => kind.list({ ...toListQuery(filters), ...paging }, signal),
        sort,
        view: view.current,
        chosenIds: chosenIds.current,
      });
      return { ...known, listKey, sort, isFiltered: isFiltered(filters) };
    },
    placeholderData: keepPreviousData,
    ...LIVE,
  });

  const { items, sort, next, listKey: shownKey } = query.data ?? {};
  const seen = useMemo(() => ({ shownKey, places: new Map<string, number>() }), [shownKey]);
  const rows = useMemo<ListedRow[]>(
    () =>
      sort === 'rating'
        ? (items ?? []).map((row) => ({ ...row, isRepeat: false }))
        : groupByEmail(items ?? [], seen.places),
    [items, sort, seen],
  );

  function needsReading() {
    const state = queryClient.getQueryState<KnownRows>(queryKey);
    return state?.data && !state.error && isBehind(state.data, view.current);
  }

  /** The view may move again while a reading is under way. After a failure, polling takes over. */
  async function catchUp() {
    catchingUp.current.add(listKey);
    while (needsReading()) {
      await queryClient.refetchQueries({ queryKey }, { cancelRefetch: false });
    }
    catchingUp.current.delete(listKey);
  }

  return {
    query,
    rows,
    /** Says which rows are in view, and the furthest that the keyboard or the view has reached. */
    show(this: void, inView: ListedRow[], furthest: number) {
      view.current = {
        ids: inView.map(({ id }) => id),
        firstId: (inView.find(({ isRepeat }) => !isRepeat) ?? inView[0])?.id,
        wantsAfter: furthest >= rows.length - NEAR_THE_END ? next : undefined,
      };
      if (!catchingUp.current.has(listKey)) void catchUp();
    },
    choose: (ids: number[]) => void (chosenIds.current = ids),
  };
}
