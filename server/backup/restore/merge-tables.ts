import { sql, type Kysely } from 'kysely';
import type { MergedTable } from '../../store/restore-step.ts';
import { columnNames, primaryKey, type Described } from '../../store/schema.ts';
import { hashOf } from '../../tokens.ts';
import { isRefusal } from '../errors.ts';

type Row = Record<string, unknown>;
type Cells = Record<string, string>;
/** By table, row and column, a hash of each value: enough to tell later what has changed. */
export type Fingerprints = Record<string, Record<string, Cells> | undefined>;

const nameOf = (table: MergedTable) => (typeof table === 'string' ? table : table.name);
const untyped = ({ db }: Described) => db as unknown as Kysely<Record<string, Row>>;
const hashCell = (value: unknown) => hashOf(JSON.stringify(value)).slice(0, 12);

/** By primary key. Undefined if the database is of a release that had no such table. */
async function readRows(described: Described, table: MergedTable) {
  const key = await primaryKey(described, nameOf(table));
  if (key.length === 0) return undefined;
  const all = untyped(described).selectFrom(nameOf(table)).selectAll();
  const wanted = typeof table === 'string' ? all : all.where(table.column, 'in', table.values);
  const keyOf = (row: Row) => JSON.stringify(Object.fromEntries(key.map((it) => [it, row[it]])));
  return new Map((await wanted.execute()).map((row) => [keyOf(row), row]));
}

export async function fingerprint(described: Described, tables: MergedTable[]) {
  const fingerprints: Fingerprints = {};
  for (const table of tables) {
    const rows = [...((await readRows(described, table)) ?? [])];
    const cellsOf = (row: Row) =>
      Object.fromEntries(Object.entries(row).map(([column, value]) => [column, hashCell(value)]));
    fingerprints[nameOf(table)] = Object.fromEntries(rows.map(([id, row]) => [id, cellsOf(row)]));
  }
  return fingerprints;
}

interface Change {
  execute: () => Promise<unknown>;
}

async function changesTo(from: Described, to: Described, table: MergedTable, base: Fingerprints) {
  const name = nameOf(table);
  const [theirs, ours] = [await readRows(from, table), await readRows(to, table)];
  const removals: Change[] = [];
  const writes: Change[] = [];
  if (!theirs || !ours) return { removals, writes };

  const db = untyped(to);
  const columns = await columnNames(to, name);
  const before = base[name] ?? {};
  for (const id of Object.keys(before).filter((it) => !theirs.has(it))) {
    removals.push(db.deleteFrom(name).where((is) => is.and(JSON.parse(id) as Row)));
  }
  for (const [id, row] of theirs) {
    const was = before[id];
    // A column that is younger than the base has changed if it holds anything.
    const isChanged = (column: string) =>
      !was || hashCell(row[column]) !== (was[column] ?? hashCell(null));
    const changed = columns.filter((column) => column in row && isChanged(column));
    const values = Object.fromEntries(changed.map((column) => [column, row[column]]));
    if (changed.length === 0) continue;
    if (ours.has(id)) {
      const update = db.updateTable(name).set(values);
      writes.push(update.where((is) => is.and(JSON.parse(id) as Row)));
    } else if (!was) writes.push(db.insertInto(name).values(values));
  }
  return { removals, writes };
}

/**
 * Makes in `to` the changes that `from` has had since `base`, value by value, so that signing in
 * brings back neither an old password nor a removed account. False if one clashed and was left out.
 */
export async function mergeTables(
  from: Described,
  to: Described,
  tables: MergedTable[],
  base: Fingerprints,
): Promise<boolean> {
  const changes: Change[] = [];
  for (const table of tables) {
    const { removals, writes } = await changesTo(from, to, table, base);
    changes.unshift(...removals);
    changes.push(...writes);
  }
  let isWhole = true;
  for (const change of changes) {
    await sql`savepoint merging`.execute(to.db);
    await change.execute().catch(async (error: unknown) => {
      if (!isRefusal(error)) throw error;
      await sql`rollback to merging`.execute(to.db);
      isWhole = false;
    });
    await sql`release merging`.execute(to.db);
  }
  return isWhole;
}
