import { MAX_BATCH } from '../../../server/contract/desk/inbox-filters.ts';
import type { Filters } from './filters.ts';
import type { InboxKind, RowPage } from './kinds.ts';

export interface ShownList {
  kind: InboxKind;
  query: Filters;
  page: RowPage;
}

/**
 * The numbers of all that the filters match, loaded or not, a request's worth at a time. A list
 * by date starts at its newest row on show, so that nothing which arrives meanwhile is taken unseen.
 */
export async function* eachMatch({ kind, query, page }: ShownList): AsyncGenerator<number[]> {
  const newest = Math.max(...page.items.map(({ id }) => id));
  let cursor = query.sort === 'rating' ? undefined : String(newest + 1);
  do {
    const { items, next } = await kind.list({
      ...query,
      sort: undefined,
      limit: MAX_BATCH,
      cursor,
    });
    if (items.length > 0) yield items.map(({ id }) => id);
    cursor = next ?? undefined;
  } while (cursor);
}
