import Database from 'better-sqlite3';
import pg from 'pg';
import { StartupError } from '../startup-error.ts';
import { isOutage } from '../store/outage.ts';

/** The database turned down one statement, for damage or a clash. A full disk stops everything. */
export const isRefusal = (error: unknown) =>
  error instanceof Database.SqliteError
    ? error.code !== 'SQLITE_FULL'
    : error instanceof pg.DatabaseError && !isOutage(error);

export const isMissingTable = (error: unknown) =>
  error instanceof pg.DatabaseError ? error.code === '42P01' : /no such table/.test(String(error));

/** For a database that may be damaged, or of an earlier release. */
export async function unlessRefused<Result>(work: () => Promise<Result>) {
  try {
    return await work();
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

/** A full disk or a folder that is not ours is for the user to mend, and needs no stack trace. */
export async function explainingErrors<Result>(what: string, work: () => Promise<Result>) {
  try {
    return await work();
  } catch (error) {
    const isExpected = isRefusal(error) || isOutage(error);
    if (!(error instanceof Error) || !(isExpected || 'syscall' in error)) throw error;
    throw new StartupError(`${what} failed: ${error.message}`, { cause: error });
  }
}
