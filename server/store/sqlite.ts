import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import Database from 'better-sqlite3';
import {
  CompiledQuery,
  Kysely,
  SqliteDialect,
  SqliteDriver,
  type DatabaseConnection,
  type SqliteDatabase,
} from 'kysely';
import { groupCommit } from './group-commit.ts';
import { manageLog } from './sqlite-log.ts';
import { openSqliteThread } from './sqlite-thread.ts';
import type { CoreTables, Store } from './store.ts';

export const sqlitePathIn = (dataDir: string) => resolve(dataDir, 'hirebell.db');

const SHARED_PRAGMAS = [
  'busy_timeout = 5000',
  // In WAL mode anything less lets a power cut take back a commit that already has a receipt.
  'synchronous = FULL',
  'fullfsync = ON',
  'temp_store = MEMORY',
];

const WRITER_PRAGMAS = [
  // Only a new file takes this. Smaller pages make more writes of a CV, and larger ones more bytes
  // for each index that a submission adds a line to.
  'page_size = 8192',
  'journal_mode = WAL',
  'foreign_keys = ON',
  'secure_delete = ON',
];

const BEGIN = CompiledQuery.raw('begin immediate');

class WriteFirstDriver extends SqliteDriver {
  /** A deferred transaction that reads and then writes fails at once if a command wrote between. */
  override async beginTransaction(connection: DatabaseConnection) {
    await connection.executeQuery(BEGIN);
  }
}

const MAX_PREPARED = 300;

/** Kysely prepares each statement anew, which costs more than running most of them. */
function withPreparedStatements(database: Database.Database): SqliteDatabase {
  const prepared = new Map<string, Database.Statement>();
  return {
    prepare(source) {
      // Some pragmas act when they are prepared.
      if (/^pragma/i.test(source)) return database.prepare(source);
      if (prepared.size === MAX_PREPARED) prepared.clear();
      const statement = prepared.get(source) ?? database.prepare(source);
      prepared.set(source, statement);
      return statement;
    },
    close: () => database.close(),
    get inTransaction() {
      return database.inTransaction;
    },
  };
}

export function openSqlite(path: string): Store {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const database = new Database(path);
  for (const pragma of [...SHARED_PRAGMAS, ...WRITER_PRAGMAS]) database.pragma(pragma);

  const config = { database: withPreparedStatements(database) };
  const dialect = new SqliteDialect(config);
  dialect.createDriver = () => new WriteFirstDriver(config);
  const db = new Kysely<CoreTables>({ dialect });
  const thread = openSqliteThread(path, SHARED_PRAGMAS);
  const log = manageLog(database, db, thread);

  return {
    db,
    readOnly: thread.db,
    dialect: 'sqlite',
    sqlitePath: path,
    transaction: groupCommit(db, log.afterCommit),
    // One transaction runs at a time, which is every lock at once.
    lock: () => Promise.resolve(),
    checkpoint: log.copy,
    scrub: log.empty,
    async close() {
      // The writer is last, since the last to close empties the log and removes it.
      await thread.close().finally(() => db.destroy());
      await log.close();
    },
  };
}
