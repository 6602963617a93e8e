import { sql } from 'kysely';
import type { Locked } from '../records/locked.ts';
import type { Services } from '../services.ts';
import type { Store } from '../store/store.ts';
import { documentFor } from './document.ts';
import type { SearchTables } from './tables.ts';
import { textsOf } from './texts.ts';

/** Pages of the index that one step of a scrub rewrites. */
const MERGE_PAGES = 24;

async function searchable({ records }: Services, { trx, key }: Locked<SearchTables>) {
  const record =
    (await records.find(trx, 'application', key)) ?? (await records.find(trx, 'message', key));
  if (!record) return undefined;
  const texts = await textsOf(trx, [record]);
  return {
    ...record,
    phones: record.kind === 'application' ? [record.phone, record.phoneE164 ?? ''] : [],
    texts: [record.reference, ...texts.map(({ text }) => text)],
  };
}

/** Does nothing for a key that has only a CV or a note so far: its text is picked up when the rest comes. */
export async function addToIndex(services: Services, locked: Locked<SearchTables>): Promise<void> {
  const record = await searchable(services, locked);
  if (!record) return;
  await locked.trx
    .insertInto('search_index')
    .values({ rowid: record.id, words: documentFor(record) })
    .execute();
}

export async function removeFromIndex({ trx, key }: Locked<SearchTables>): Promise<void> {
  await trx
    .deleteFrom('search_index')
    .where('rowid', '=', trx.selectFrom('submissions').select('id').where('key', '=', key))
    .execute();
}

export async function updateIndex(services: Services, locked: Locked<SearchTables>): Promise<void> {
  await removeFromIndex(locked);
  await addToIndex(services, locked);
}

/**
 * FTS5 keeps deleted words until all its segments are merged into one. A negative page count
 * begins that merge, a positive one goes on with it, and fewer than two changes mean it is over.
 */
export function mergeIndex(store: Store, isFirstStep: boolean): Promise<boolean> {
  return store.transaction(async (trx) => {
    const changes = async () =>
      (await sql<{ count: number }>`select total_changes() as count`.execute(trx)).rows[0]?.count ??
      0;
    const before = await changes();
    const pages = sql.lit(isFirstStep ? -MERGE_PAGES : MERGE_PAGES);
    await sql`insert into search_index (search_index, rank) values ('merge', ${pages})`.execute(
      trx,
    );
    return (await changes()) - before < 2;
  });
}
