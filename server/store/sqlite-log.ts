import { open, type FileHandle } from 'node:fs/promises';
import type Database from 'better-sqlite3';
import { MEGABYTE } from '../contract/format-size.ts';
import type { Ask, SqliteThread } from './sqlite-thread.ts';
import type { Db } from './store.ts';

/** The log starts again at this size. It cannot while it is being read, and then grows for a time. */
const LOG_BYTES = 32 * MEGABYTE;
/** It is copied into the database in steps of this. Each step's flushes hold up a commit or two. */
const STEP_BYTES = 8 * MEGABYTE;
/** Erasure has it copied sooner, since on a full disk the log has little room to grow. */
const SHORT_BYTES = 3 * MEGABYTE;

/**
 * Left to SQLite, the commit that fills the write-ahead log copies all of it into the database, and
 * every submission waits. Here the other thread copies it, and writes wait only for the last pages.
 */
export function manageLog(database: Database.Database, db: Db, thread: SqliteThread) {
  const pageBytes = database.pragma('page_size', { simple: true }) as number;
  database.pragma(`journal_size_limit = ${2 * LOG_BYTES}`);
  // SQLite's own way remains for when the thread fails or falls far behind.
  database.pragma(`wal_autocheckpoint = ${(8 * LOG_BYTES) / pageBytes}`);
  const frames = database.prepare<[], { log: number; checkpointed: number }>(
    'pragma wal_checkpoint(NOOP)',
  );
  let file: FileHandle | undefined;
  let isCopying = false;

  function measure() {
    const { log = 0, checkpointed = 0 } = frames.get() ?? {};
    const hasStepLeft = (log - checkpointed) * pageBytes >= STEP_BYTES;
    const bytes = log * pageBytes;
    return { hasStepLeft, isShort: bytes < SHORT_BYTES, isFull: bytes >= LOG_BYTES };
  }

  const copyWhatIsThere = (ask: Ask) => ask('pragma wal_checkpoint(PASSIVE)');

  /** `finish` runs while neither connection is in use. */
  const copyThen = <Result>(finish: (ask: Ask) => Promise<Result> | Result) =>
    thread.inTurn(async (ask) => {
      await copyWhatIsThere(ask);
      // SQLite flushes only in a checkpoint that reaches the log's end, for which writes would wait.
      file ??= await open(database.name, 'r+');
      await file.datasync();
      return db.connection().execute(async () => finish(ask));
    });

  async function restartIfFull(ask: Ask) {
    const { isFull, hasStepLeft } = measure();
    if (isFull && !hasStepLeft) await copyWhatIsThere(ask);
  }

  function truncate(): boolean {
    const patience = database.pragma('busy_timeout', { simple: true }) as number;
    // Waiting for a backup to finish reading would stop every request.
    database.pragma('busy_timeout = 0');
    try {
      const wasBusy = database.pragma('wal_checkpoint(TRUNCATE)', { simple: true });
      return !wasBusy;
    } finally {
      database.pragma(`busy_timeout = ${patience}`);
    }
  }

  return {
    afterCommit: () => {
      if (isCopying || !database.open || database.inTransaction || !measure().hasStepLeft) return;
      isCopying = true;
      // Nothing is lost if this fails: it all stays in the log, and the next commit tries again.
      const copied = copyThen(restartIfFull).catch(() => {});
      void copied.then(() => (isCopying = false));
    },
    /** A short log is left alone: its copy's flushes would hold up every submission's own. */
    copy: async () => {
      const { isShort } = await db.connection().execute(() => Promise.resolve(measure()));
      if (!isShort) await copyThen(copyWhatIsThere);
    },
    /** `secure_delete` zeroes the pages, but their old images stay in the log until it is emptied. */
    empty: () => copyThen(truncate),
    /** Only once the database is closed: closing any handle to a file drops the process's locks on it. */
    close: async () => file?.close(),
  };
}
