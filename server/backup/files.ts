import { closeSync, fsyncSync, openSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import type { Settings } from '../settings.ts';
import { StartupError } from '../startup-error.ts';
import { sqlitePathIn } from '../store/sqlite.ts';

export const PRIVATE_FILE = 0o600;
export const PRIVATE_FOLDER = 0o700;

/** The time as part of a file's name, such as 2026-03-31T09-30-00-000Z. */
export const stampOf = (time: Date) => time.toISOString().replace(/[:.]/g, '-');

export function livePath({ DATABASE_URL, DATA_DIR }: Settings): string {
  if (!DATABASE_URL) return sqlitePathIn(DATA_DIR);
  throw new StartupError(
    'This command is for SQLite, and DATABASE_URL is set. For PostgreSQL use pg_dump and pg_restore, as docs/erasure-and-backup.md describes.',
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

/** A full disk or a folder that is not ours is for the user to mend, and needs no stack trace. */
export async function explainingFileErrors(what: string, work: () => Promise<void> | void) {
  try {
    await work();
  } catch (error) {
    const isSystemError = error instanceof Error && 'syscall' in error;
    if (!isSystemError && !(error instanceof Database.SqliteError)) throw error;
    throw new StartupError(`${what} failed: ${error.message}`, { cause: error });
  }
}
