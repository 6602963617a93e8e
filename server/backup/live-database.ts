import { existsSync, renameSync } from 'node:fs';
import Database from 'better-sqlite3';
import { StartupError } from '../startup-error.ts';
import type { Db } from '../store/store.ts';
import { openFile, stampOf } from './files.ts';

export interface ClaimedDatabase {
  /** Any query may fail: damage is the usual reason for a restore. */
  db: Db;
  close: () => void;
}

/** Holds the live database alone, so that no server starts on it meanwhile. Null if there is none. */
export function claimLive(path: string): ClaimedDatabase | null {
  if (!existsSync(path)) return null;
  const { db, database } = openFile(path, { timeout: 0 });
  try {
    // With a write-ahead log even an idle connection holds a lock, which this one runs into.
    database.exec('pragma locking_mode = exclusive; begin exclusive; commit');
  } catch (error) {
    if (error instanceof Database.SqliteError && error.code.startsWith('SQLITE_BUSY')) {
      database.close();
      throw new StartupError(`${path} is in use. Stop the server, then try again.`);
    }
  }
  return { db, close: () => database.close() };
}

/** Its log goes too: left behind, that would be replayed into the restored database. */
export function setAside(path: string, now: Date): string | null {
  const kept = path.replace(/\.db$/, `.replaced-${stampOf(now)}.db`);
  const parts = ['', '-wal', '-shm', '-journal'].filter((suffix) => existsSync(path + suffix));
  for (const suffix of parts) renameSync(path + suffix, kept + suffix);
  return parts.includes('') ? kept : null;
}
