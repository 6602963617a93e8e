import { sql } from 'kysely';
import { createLog } from '../log.ts';
import { StartupError } from '../startup-error.ts';
import { openPostgres } from '../store/postgres.ts';
import type { Store } from '../store/store.ts';

/** Connects without migrating. One that cannot be reached stops the command before it changes anything. */
export async function withPostgres<Result>(url: string, work: (store: Store) => Promise<Result>) {
  if (!/^postgres(ql)?:\/\//.test(url)) {
    throw new StartupError('The URL of a database must start with postgres://.');
  }
  const store = openPostgres(url, createLog('silent'));
  try {
    await sql`select 1`.execute(store.db).catch((error: NodeJS.ErrnoException) => {
      throw new StartupError(`Cannot reach PostgreSQL: ${error.message || error.code}`);
    });
    return await work(store);
  } finally {
    await store.close();
  }
}
