import { sql } from 'kysely';
import type { Migration } from '../columns.ts';

/**
 * FTS5 corrupts an index that has both `detail=none` and `secure-delete`. The new one has neither,
 * and is filled from the stored words, so this also repairs an index that is already damaged.
 */
const STATEMENTS = [
  sql`create virtual table rebuilt_index using fts5(
    words, tokenize = "ascii tokenchars '+#.~@_'", columnsize = 0
  )`,
  sql`insert into rebuilt_index (rowid, words) select rowid, words from search_index`,
  sql`drop table search_index`,
  sql`alter table rebuilt_index rename to search_index`,
];

export const rebuildSearchIndex: Migration = async (db, { dialect }) => {
  if (dialect !== 'sqlite') return;
  for (const statement of STATEMENTS) await statement.execute(db);
};
