import { closeSync, fsyncSync, openSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import type { Settings } from '../settings.ts';
import { StartupError } from '../startup-error.ts';
import { sqlitePathIn } from '../store/sqlite.ts';
import type { CoreTables, Db } from '../store/store.ts';

export const PRIVATE_FILE = 0o600;
export const PRIVATE_FOLDER = 0o700;

/** The time as part of a file's name, such as 2026-03-31T09-30-00-000Z. */
export const stampOf = (time: Date) => time.toISOString().replace(/[:.]/g, '-');

export function livePath({ DATABASE_URL, DATA_DIR }: Settings): string {
  if (!DATABASE_URL) return sqlitePathIn(DATA_DIR);
  throw new StartupError(
    'This command is for SQLite, and DATABASE_URL is set. For PostgreSQL use pg_dump, pg_restore and hirebell finish-restore, as docs/backup.md describes.',
  );
}

function sync(path: string, flags: string) {
  const descriptor = openSync(path, flags);
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** After this a power cut leaves the whole file under its new name. */
export function renameDurably(from: string, to: string): void {
  sync(from, 'r+');
  renameSync(from, to);
  // Windows cannot open a folder.
  if (process.platform !== 'win32') sync(dirname(to), 'r');
}

export interface OpenFile {
  db: Db;
  database: Database.Database;
}

/** Opens a database as it is, with no migration and no change to its settings. */
export function openFile(path: string, options?: Database.Options): OpenFile {
  const database = new Database(path, { fileMustExist: true, ...options });
  return { database, db: new Kysely<CoreTables>({ dialect: new SqliteDialect({ database }) }) };
}

export async function withFile<Result>(path: string, work: (file: OpenFile) => Promise<Result>) {
  const file = openFile(path);
  try {
    return await work(file);
  } finally {
    file.database.close();
  }
}
