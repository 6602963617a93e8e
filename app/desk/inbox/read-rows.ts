import { MAX_BATCH, placeOf, type Sort } from '../../../server/contract/desk/inbox-filters.ts';
import type { Row, RowPage } from './kinds.ts';

const PAGE_SIZE = 50;
const MORE_SIZE = 100;
/** Read on either side of the screen, so that a little scrolling needs no request. */
const MARGIN = 10;

/** The list from its top down to `next`. Only `freshIds` were in the last reading. */
export interface KnownRows extends RowPage {
  freshIds: number[];
}

export interface RowsInView {
  ids: number[];
  /** The first of them that stands in its own place, not under another with its email. */
  firstId?: number;
  /** The list's `next`, if its end is near. */
  wantsAfter?: string | null;
}

interface Reading {
  list: (query: { cursor?: string; limit: number; ids?: string }) => Promise<RowPage>;
  sort: Sort | undefined;
  view: RowsInView;
  /** Rows that staff can act on while they are off the screen. */
  chosenIds: number[];
}

const idsOf = (rows: Row[]) => rows.map(({ id }) => id);

export const isBehind = ({ next, freshIds }: KnownRows, { ids, wantsAfter }: RowsInView) =>
  (next !== null && next === wantsAfter) || ids.some((id) => !freshIds.includes(id));

/**
 * Reads again what is in view, and further rows if the end is near, so that the cost does not grow
 * with the list. Any other row stays as it was until it comes into view.
 */
export async function readRows(
  earlier: RowPage | undefined,
  { list, sort, view, chosenIds }: Reading,
): Promise<KnownRows> {
  const place = (row: Row) => placeOf(row, sort);
  const fresh = new Set<number>();
  const finish = (page: RowPage) => ({ ...page, freshIds: [...new Set([...fresh, ...view.ids])] });
  async function read(query: Parameters<typeof list>[0]) {
    const page = await list(query);
    for (const id of idsOf(page.items)) fresh.add(id);
    return page;
  }
  if (!earlier) return finish(await read({ limit: PAGE_SIZE }));

  let known = earlier;
  const holdsAny = (ids: number[]) => known.items.some(({ id }) => ids.includes(id));
  function replace(isOutdated: (row: Row) => boolean, rows: Row[], next = known.next) {
    const ids = new Set(idsOf(rows));
    const kept = known.items.filter((row) => !isOutdated(row) && !ids.has(row.id));
    const items = [...kept, ...rows].filter((row) => place(row) >= Number(next));
    known = { ...known, next, items: items.sort((one, other) => place(other) - place(one)) };
  }
  /** A page is the whole truth about the places from its cursor down to its `next`. */
  function merge(cursor: string | undefined, { items, next, ...counts }: RowPage) {
    const [top, bottom] = [Number(cursor ?? Infinity), Number(next)];
    // With no row in common there may be a gap below it, so the list ends there for now.
    const joinsUp = bottom > Number(known.next) && next !== null && holdsAny(idsOf(items));
    replace((row) => place(row) < top && place(row) >= bottom, items, joinsUp ? known.next : next);
    known = { ...known, ...counts };
  }

  const above = known.items[known.items.findIndex(({ id }) => id === view.firstId) - MARGIN - 1];
  const cursor = above && String(place(above));
  const limit = Math.min(Math.max(view.ids.length + 2 * MARGIN, PAGE_SIZE), MAX_BATCH);
  merge(cursor, await read({ cursor, limit }));

  const held = new Set(idsOf(known.items));
  const strays = [...new Set([...view.ids, ...chosenIds])].filter(
    (id) => held.has(id) && !fresh.has(id),
  );
  while (strays.length > 0) {
    const ids = new Set(strays.splice(0, MAX_BATCH));
    const { items } = await read({ ids: [...ids].join(), limit: MAX_BATCH });
    replace(({ id }) => ids.has(id), items);
  }

  if (cursor) {
    // All that was in view has gone, and most likely what is above it too.
    if (!holdsAny(view.ids)) return finish(await read({ limit: PAGE_SIZE }));
    const arrived = known.total - earlier.total;
    if (arrived > 0) {
      const top = await read({ limit: Math.min(arrived + MARGIN, MAX_BATCH) });
      if (holdsAny(idsOf(top.items))) merge(undefined, top);
    }
  }
  const { next } = known;
  if (next && next === view.wantsAfter) merge(next, await read({ cursor: next, limit: MORE_SIZE }));
  return finish(known);
}
