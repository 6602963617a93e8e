import type { Kysely, Transaction } from 'kysely';
import type { Log } from '../log.ts';
import type { Settings } from '../settings.ts';
import { StartupError } from '../startup-error.ts';
import { migrate } from './migrate.ts';
import { openPostgres } from './postgres.ts';
import { openSqlite, sqlitePathIn } from './sqlite.ts';
import type { Tables } from './tables/all.ts';

/** The database, or a transaction in it. */
export type Db = Kysely<Tables>;
export type Trx = Transaction<Tables>;
export type Dialect = 'sqlite' | 'postgres';

export interface Store {
  db: Db;
  dialect: Dialect;
  /** Null on PostgreSQL. */
  sqlitePath: string | null;
  /**
   * Resolves once `work` is durable. Inside it use only `trx`, and wait for nothing but the
   * database: SQLite has one connection, which the transaction holds.
   */
  transaction: <Result>(work: (trx: Trx) => Promise<Result>) => Promise<Result>;
  /** Until `trx` ends, no other transaction on any instance gets past a lock of the same name. */
  lock: (trx: Trx, name: string) => Promise<void>;
  /** Takes deleted rows out of the files, where the database lets us. False: try again later. */
  scrub: () => Promise<boolean>;
  close: () => Promise<void>;
}

export async function openStore(
  { DATABASE_URL, DATA_DIR }: Pick<Settings, 'DATABASE_URL' | 'DATA_DIR'>,
  log: Log,
): Promise<Store> {
  let store: Store | undefined;
  try {
    store = DATABASE_URL ? openPostgres(DATABASE_URL, log) : openSqlite(sqlitePathIn(DATA_DIR));
    await migrate(store);
    return store;
  } catch (error) {
    await store?.close();
    if (error instanceof StartupError || !(error instanceof Error)) throw error;
    const where = DATABASE_URL ? 'that DATABASE_URL names' : sqlitePathIn(DATA_DIR);
    const cause = error.message || ('code' in error ? String(error.code) : error.name);
    throw new StartupError(`Cannot open the database ${where}: ${cause}`, { cause: error });
  }
}
