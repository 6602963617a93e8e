import { sql } from 'kysely';
import { markDamaged } from '../../records/damaged-cvs.ts';
import { StartupError } from '../../startup-error.ts';
import { lastNumbers, raiseNumbers, tableNames, type Described } from '../../store/schema.ts';
import { copyTable } from './copy-table.ts';

/** 0.1.0's migrator made this one. */
const UNUSED = 'kysely_migration_lock';

/** Each comes after those that it refers to. */
async function parentsFirst(to: Described): Promise<string[]> {
  const { rows: links } = await sql<{ child: string; parent: string }>`
    select child.relname as child, parent.relname as parent from pg_constraint
    join pg_class as child on child.oid = conrelid join pg_class as parent on parent.oid = confrelid
    where contype = 'f' and conrelid <> confrelid and pg_table_is_visible(conrelid)`.execute(to.db);
  const ordered = new Set<string>();
  function add(table: string) {
    for (const { child, parent } of links) if (child === table) add(parent);
    ordered.add(table);
  }
  for (const table of await tableNames(to)) add(table);
  return [...ordered];
}

/** PostgreSQL hashes what it holds, and what fails was damaged before it left. */
async function checkCvs({ db }: Described): Promise<void> {
  const { rows } = await sql<{ id: number }>`select id from cvs where sha256 is distinct from (
    select encode(sha256(string_agg(bytes, '' order by position)), 'hex')
    from cv_chunks where cv_id = cvs.id)`.execute(db);
  for (const { id } of rows) await markDamaged(db, id);
}

/** Fills a newly migrated database with whatever tables there are. Gives each one's count of rows. */
export async function moveAll(from: Described, to: Described): Promise<Map<string, number>> {
  const tables = await parentsFirst(to);
  const lost = (await tableNames(from)).find((name) => ![...tables, UNUSED].includes(name));
  if (lost) throw new StartupError(`PostgreSQL has no place for the table ${lost}.`);

  // Migrating has left rows of its own.
  await sql`truncate ${sql.join(tables.map((name) => sql.id(name)))}`.execute(to.db);
  const counts = new Map<string, number>();
  for (const table of tables) counts.set(table, await copyTable(from, to, table));

  const issued = await lastNumbers(from);
  await raiseNumbers(to, (table) => issued.get(table) ?? 0);
  await checkCvs(to);
  for (const table of tables) await sql`analyze ${sql.id(table)}`.execute(to.db);
  return counts;
}
