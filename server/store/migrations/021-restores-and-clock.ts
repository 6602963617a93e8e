import { sql } from 'kysely';
import { required, type Migration } from '../columns.ts';

const THIRTY_DAYS_MS = 30 * 86_400_000;

export const addRestoresAndClock: Migration = async (db, { id, instant }) => {
  const table = (name: string) => db.schema.createTable(name);

  await table('server_state')
    .addColumn('name', 'text', (column) => column.notNull().primaryKey())
    .addColumn('value', 'text', required)
    .execute();

  await table('history')
    .addColumn('stretch', 'text', (column) => column.notNull().primaryKey())
    .addColumn('reached', 'bigint')
    .execute();

  await table('restore_bases')
    .addColumn('id', 'integer', id)
    .addColumn('history', 'text', required)
    .addColumn('fingerprints', 'text', required)
    .execute();

  await table('damaged_cvs')
    .addColumn('cv_id', 'integer', (column) =>
      column.primaryKey().references('cvs.id').onDelete('cascade'),
    )
    .addColumn('found_at', instant, required)
    .execute();

  await db.schema.alterTable('counters').addColumn('opened_at', instant).execute();
  await db.schema.alterTable('jobs').addColumn('timed_at', instant).execute();

  // Nothing waits this long, so a wrong clock has stranded these.
  const tooFar = new Date(Date.now() + THIRTY_DAYS_MS).toISOString();
  await sql`update jobs set timed_at = run_at
    where state in ('pending', 'held') and run_at > ${tooFar}`.execute(db);
  await sql`update counters set opened_at = resets_at where resets_at > ${tooFar}`.execute(db);
};
