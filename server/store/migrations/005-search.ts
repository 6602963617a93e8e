import { sql } from 'kysely';
import { required, type Migration } from '../columns.ts';

/** Neither database splits or folds anything: `words` comes ready, with spaces between. */
const SEARCH_INDEX = {
  sqlite: [
    sql`create virtual table search_index using fts5(
      words, tokenize = "ascii tokenchars '+#.~@_'", detail = none, columnsize = 0
    )`,
    // Without this a deleted word stays in the index until a merge happens to drop it.
    sql`insert into search_index (search_index, rank) values ('secure-delete', 1)`,
  ],
  postgres: [
    sql`create table search_index (
      rowid integer primary key,
      words text not null,
      terms tsvector generated always as (array_to_tsvector(string_to_array(trim(words), ' '))) stored
    )`,
    // Every search would read the whole list of pending entries that `fastupdate` keeps.
    sql`create index search_index_by_terms on search_index using gin (terms) with (fastupdate = off)`,
  ],
};

export const createSearch: Migration = async (db, { dialect }) => {
  await db.schema
    .createTable('cv_texts')
    .addColumn('cv_id', 'integer', (column) =>
      column.primaryKey().references('cvs.id').onDelete('cascade'),
    )
    .addColumn('problem', 'text')
    .addColumn('text', 'text', required)
    .execute();
  for (const statement of SEARCH_INDEX[dialect]) await statement.execute(db);
};
