import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Database from 'better-sqlite3';
import {
  CompiledQuery,
  Kysely,
  sql,
  SqliteAdapter,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
} from 'kysely';
import type { Store } from './store.ts';
import type { Tables } from './tables/all.ts';

export const sqlitePathIn = (dataDir: string) => resolve(dataDir, 'hirebell.db');

const PRAGMAS = [
  'busy_timeout = 5000',
  'journal_mode = WAL',
  // In WAL mode anything less lets a power cut take back a commit that already has a receipt.
  'synchronous = FULL',
  'fullfsync = ON',
  'foreign_keys = ON',
  'secure_delete = ON',
];

class WriteFirstDriver extends SqliteDriver {
  /** A deferred transaction that reads and then writes fails at once if a command wrote between. */
  override async beginTransaction(connection: DatabaseConnection) {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }
}

class TransactionalDdlAdapter extends SqliteAdapter {
  /** So that a crash during a migration leaves the schema as it was. */
  override get supportsTransactionalDdl() {
    return true;
  }
}

export function openSqlite(path: string): Store {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const database = new Database(path);
  for (const pragma of PRAGMAS) database.pragma(pragma);

  const dialect = new SqliteDialect({ database });
  dialect.createDriver = () => new WriteFirstDriver({ database });
  dialect.createAdapter = () => new TransactionalDdlAdapter();
  const db = new Kysely<Tables>({ dialect });

  return {
    db,
    dialect: 'sqlite',
    sqlitePath: path,
    transaction: (work) => db.transaction().execute(work),
    // One transaction runs at a time, which is every lock at once.
    lock: () => Promise.resolve(),
    // `secure_delete` zeroes the pages; their old images stay in the log until it is emptied.
    async scrub() {
      await sql`pragma wal_checkpoint(TRUNCATE)`.execute(db);
    },
    close: () => db.destroy(),
  };
}
