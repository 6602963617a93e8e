import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { SECOND } from '../contract/time.ts';
import { trustedTime } from '../jobs/trusted-time.ts';
import { lastNumbers, tableNames, type Described } from '../store/schema.ts';
import { withTables, type Db } from '../store/store.ts';
import type { BackupTables } from './tables.ts';

/**
 * What a database has lived through, which tells the newer of two without any clock. Each restore
 * begins a stretch, and this says how far each had come. Each backup leaves a mark.
 */
export type History = Record<string, number>;

/** The stretch before any restore, which is all that 0.1.0's databases have. */
const FIRST = 'first';

export const includes = (one: History, other: History) =>
  Object.entries(other).every(([stretch, reached]) => reached <= (one[stretch] ?? -1));

/** The moment of its first migration tells one installation from another. */
export async function foundingOf(db: Db): Promise<string> {
  const { rows } = await sql<{ at: string | null }>`
    select min(timestamp) as at from kysely_migration`.execute(db);
  return rows[0]?.at ?? '';
}

/** Grows as the database is used, and never falls. */
async function progressOf(described: Described, tables: string[]): Promise<number> {
  const { db, dialect } = described;
  if (dialect === 'sqlite') {
    return [...(await lastNumbers(described)).values()].reduce((sum, last) => sum + last, 0);
  }
  // A recovered sequence runs ahead of its original. And a dump leaves no mark, so time counts too.
  const time = tables.includes('server_state') ? await trustedTime.read(db) : undefined;
  const { rows } = await sql<{ sum: number }>`select
    (select coalesce(max(id), 0)::bigint from submissions) +
    (select coalesce(max(id), 0) from audit) as sum`.execute(db);
  return (rows[0]?.sum ?? 0) + Math.floor((time?.ranMs ?? 0) / SECOND);
}

/** Read a backup's before it is migrated, since a migration may add rows. */
export async function readHistory(described: Described): Promise<History> {
  const tables = await tableNames(described);
  const stored = withTables<BackupTables>(described.db).selectFrom('history').selectAll();
  const rows = tables.includes('history') ? await stored.orderBy('stretch').execute() : [];
  const progress = await progressOf(described, tables);
  return {
    [FIRST]: progress,
    ...Object.fromEntries(rows.map(({ stretch, reached }) => [stretch, reached ?? progress])),
  };
}

/** Whatever lacks this mark is not newer than a copy that is made after it. */
export async function leaveMark(db: Db): Promise<void> {
  const mark = { stretch: randomUUID(), reached: 0 };
  await withTables<BackupTables>(db).insertInto('history').values(mark).execute();
}

export async function beginStretch(db: Db<BackupTables>, after: History[]): Promise<void> {
  const ended = new Map<string, number | null>([[randomUUID(), null]]);
  for (const [stretch, reached] of after.flatMap((history) => Object.entries(history))) {
    ended.set(stretch, Math.max(reached, ended.get(stretch) ?? 0));
  }
  await db.deleteFrom('history').execute();
  for (const [stretch, reached] of ended) {
    await db.insertInto('history').values({ stretch, reached }).execute();
  }
}
