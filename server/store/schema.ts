import { sql } from 'kysely';
import type { Db, Dialect } from './store.ts';

/** Any database with its dialect, migrated or not. */
export interface Described {
  db: Db;
  dialect: Dialect;
}

const namesIn = ({ rows }: { rows: { name: string }[] }) => rows.map(({ name }) => name);

/** Without those that the database keeps for itself, such as the parts of SQLite's search index. */
export async function tableNames({ db, dialect }: Described): Promise<string[]> {
  const query =
    dialect === 'sqlite'
      ? sql<{ name: string }>`select name from pragma_table_list
          where schema = 'main' and type in ('table', 'virtual') and name not like 'sqlite%'`
      : sql<{ name: string }>`select tablename as name from pg_tables
          where schemaname = current_schema()`;
  return namesIn(await query.execute(db)).sort();
}

/** Those that can be written. None if there is no such table. */
export async function columnNames({ db, dialect }: Described, table: string): Promise<string[]> {
  const query =
    dialect === 'sqlite'
      ? sql<{ name: string }>`select name from pragma_table_info(${table})`
      : sql<{ name: string }>`select column_name as name from information_schema.columns
          where table_schema = current_schema() and table_name = ${table} and is_generated = 'NEVER'`;
  return namesIn(await query.execute(db)).sort();
}

export async function primaryKey({ db, dialect }: Described, table: string): Promise<string[]> {
  const query =
    dialect === 'sqlite'
      ? sql<{ name: string }>`select name from pragma_table_info(${table}) where pk > 0`
      : sql<{ name: string }>`select attname as name from pg_index
          join pg_attribute on attrelid = indrelid and attnum = any(indkey)
          where indisprimary and indrelid = to_regclass(${table})`;
  return namesIn(await query.execute(db)).sort();
}

const POSTGRES_SEQUENCES = sql`(
  select table_name::text as name,
    pg_get_serial_sequence(quote_ident(table_name), column_name)::regclass as sequence
  from information_schema.columns where table_schema = current_schema() and is_identity = 'YES'
) as numbered`;

/** For every table that numbers its rows, the last number that it issued. */
export async function lastNumbers({ db, dialect }: Described): Promise<Map<string, number>> {
  type Row = { name: string; last: number };
  const query =
    dialect === 'sqlite'
      ? sql<Row>`select name, coalesce(seq, 0) as last from sqlite_schema
          left join sqlite_sequence using (name) where type = 'table' and sql like '%autoincrement%'`
      : sql<Row>`select name, coalesce(pg_sequence_last_value(sequence), 0) as last
          from ${POSTGRES_SEQUENCES}`;
  return new Map((await query.execute(db)).rows.map(({ name, last }) => [name, last]));
}

/** Makes each table go on after the number that `wanted` gives for it. None goes back. */
export async function raiseNumbers(
  { db, dialect }: Described,
  wanted: (table: string, last: number) => number,
): Promise<void> {
  for (const [name, last] of await lastNumbers({ db, dialect })) {
    const number = wanted(name, last);
    if (number <= last) continue;
    if (dialect === 'postgres') {
      await sql`select setval(sequence, ${number}) from ${POSTGRES_SEQUENCES}
        where name = ${name}`.execute(db);
    } else {
      await sql`delete from sqlite_sequence where name = ${name}`.execute(db);
      await sql`insert into sqlite_sequence values (${name}, cast(${number} as integer))`.execute(
        db,
      );
    }
  }
}
