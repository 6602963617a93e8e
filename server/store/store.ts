import type { Kysely, Transaction } from 'kysely';
import type { AuditTables } from './tables/audit.ts';
import type { BurstTables } from './tables/bursts.ts';
import type { JobTables } from './tables/jobs.ts';
import type { AttachmentTables } from './tables/records.ts';
import type { ServerStateTables } from './tables/server-state.ts';

/** SQLite takes no boolean and no Date, so on both databases flags are 0 or 1 and times are text. */
export interface CoreTables
  extends AttachmentTables, JobTables, ServerStateTables, AuditTables, BurstTables {}

/** The database, or a transaction in it. It shows the core's tables and `Own`, and no others. */
export type Db<Own = unknown> = Kysely<CoreTables & Own>;
export type Trx<Own = unknown> = Transaction<CoreTables & Own>;
export type Dialect = 'sqlite' | 'postgres';

export interface Store<Own = unknown> {
  db: Db<Own>;
  /**
   * For a read whose cost grows with the data, outside any transaction. On SQLite it runs on another
   * thread, so that no submission waits for it. It sees all that is committed, and gives no bytes.
   */
  readOnly: Db<Own>;
  dialect: Dialect;
  /** Null on PostgreSQL. */
  sqlitePath: string | null;
  /**
   * Resolves once `work` is durable. Inside it use only `trx`, and wait for nothing but the
   * database: SQLite has one connection, which the transaction holds.
   */
  transaction: <Result>(work: (trx: Trx<Own>) => Promise<Result>) => Promise<Result>;
  /** Until `trx` ends, no other transaction on any instance gets past a lock of the same name. */
  lock: (trx: Trx, name: string) => Promise<void>;
  /** Lets SQLite's log start again, so that a run of writes needs no more of the disk. */
  checkpoint: () => Promise<void>;
  /** Takes deleted rows out of the files, where the database lets us. False: try again later. */
  scrub: () => Promise<boolean>;
  close: () => Promise<void>;
}

/** Lets a feature reach its own tables in a transaction that another has begun. */
export const withTables = <Own>(db: Db) => db as unknown as Trx<Own>;
