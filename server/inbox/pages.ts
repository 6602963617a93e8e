import { MAX_TOTAL } from '../contract/desk/inbox.ts';
import type { Services } from '../services.ts';
import { matchesFilters, type Filters, type InboxTable } from './filter.ts';

const matching = (services: Services, table: InboxTable, filters: Filters) =>
  services.store.db
    .selectFrom(table)
    .select('id')
    .where(matchesFilters(services, table, filters));

export async function countMatches(services: Services, table: InboxTable, filters: Filters) {
  const { count } = await services.store.db
    .selectFrom(
      matching(services, table, filters)
        .limit(MAX_TOTAL + 1)
        .as('matches'),
    )
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .executeTakeFirstOrThrow();
  return { total: Math.min(count, MAX_TOTAL), totalIsExact: count <= MAX_TOTAL };
}

/** Finds the page's numbers first, so that joins and counts are paid for its rows alone. */
export async function readPage<Item>(
  services: Services,
  table: InboxTable,
  { limit, cursor, ...filters }: Filters & { limit: number; cursor?: number },
  readItems: (ids: number[]) => Promise<Item[]>,
) {
  const newestFirst = matching(services, table, filters)
    .orderBy('id', 'desc')
    .limit(limit + 1);
  const rows = await (cursor ? newestFirst.where('id', '<', cursor) : newestFirst).execute();
  const ids = rows.slice(0, limit).map(({ id }) => id);
  const next = rows.length > limit ? String(ids.at(-1)) : null;
  const count =
    cursor || next
      ? await countMatches(services, table, filters)
      : { total: ids.length, totalIsExact: true };
  return { items: ids.length > 0 ? await readItems(ids) : [], ...count, next };
}
