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
import { openSqliteThread } from './sqlite-thread.ts';
import type { CoreTables, Store } from './store.ts';

export const sqlitePathIn = (dataDir: string) => resolve(dataDir, 'hirebell.db');

const BUSY_TIMEOUT = 'busy_timeout = 5000';

/** How much the log holds before a commit copies it into the database. */
const LOG_BYTES = 16 * 1024 * 1024;

const SHARED_PRAGMAS = [
  BUSY_TIMEOUT,
  // In WAL mode anything less lets a power cut take back a commit that already has a receipt.
  'synchronous = FULL',
  'fullfsync = ON',
  'temp_store = MEMORY',
];

const WRITER_PRAGMAS = [
  // Only a new file takes this. A CV then needs a quarter of the pages, and so of the writes.
  'page_size = 16384',
  'journal_mode = WAL',
  // The log cannot start again while it is being read, so long reads make it grow for a time.
  `journal_size_limit = ${2 * LOG_BYTES}`,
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

/** `secure_delete` zeroes the pages, but their old images stay in the log until it is emptied. */
function emptyLog(database: Database.Database): boolean {
  // Waiting for a backup to finish reading would stop every request.
  database.pragma('busy_timeout = 0');
  try {
    const wasBusy = database.pragma('wal_checkpoint(TRUNCATE)', { simple: true });
    return !wasBusy;
  } finally {
    database.pragma(BUSY_TIMEOUT);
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
  const pageBytes = database.pragma('page_size', { simple: true }) as number;
  database.pragma(`wal_autocheckpoint = ${LOG_BYTES / pageBytes}`);
  const thread = openSqliteThread(path, SHARED_PRAGMAS);

  const config = { database: withPreparedStatements(database) };
  const dialect = new SqliteDialect(config);
  dialect.createDriver = () => new WriteFirstDriver(config);
  const db = new Kysely<CoreTables>({ dialect });

  return {
    db,
    readOnly: thread.db,
    dialect: 'sqlite',
    sqlitePath: path,
    transaction: groupCommit(db),
    // One transaction runs at a time, which is every lock at once.
    lock: () => Promise.resolve(),
    checkpoint: thread.checkpoint,
    async scrub() {
      await thread.checkpoint();
      return thread.inTurn(() =>
        db.connection().execute(() => Promise.resolve(emptyLog(database))),
      );
    },
    // The writer is last, since the last to close empties the log and removes it.
    close: () => thread.close().finally(() => db.destroy()),
  };
}
