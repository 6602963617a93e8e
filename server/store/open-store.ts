import type { Log } from '../log.ts';
import type { Settings } from '../settings.ts';
import { StartupError } from '../startup-error.ts';
import { migrate } from './migrate.ts';
import { openPostgres } from './postgres.ts';
import { openSqlite, sqlitePathIn } from './sqlite.ts';
import type { Store } from './store.ts';

export async function openStore(
  { DATABASE_URL, DATA_DIR, DEFAULT_COUNTRY }: Settings,
  log: Log,
): Promise<Store> {
  let store: Store | undefined;
  try {
    store = DATABASE_URL ? openPostgres(DATABASE_URL, log) : openSqlite(sqlitePathIn(DATA_DIR));
    await migrate(store, { DEFAULT_COUNTRY });
    return store;
  } catch (error) {
    await store?.close();
    if (error instanceof StartupError || !(error instanceof Error)) throw error;
    const where = DATABASE_URL ? 'that DATABASE_URL names' : sqlitePathIn(DATA_DIR);
    const cause = error.message || ('code' in error ? String(error.code) : error.name);
    throw new StartupError(`Cannot open the database ${where}: ${cause}`, { cause: error });
  }
}
