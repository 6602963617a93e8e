import type { CoreTables, Db, Trx } from './store.ts';

export interface Restoring<Own = unknown> {
  /** The database that is being replaced. It may be older than the backup, and an earlier release's. */
  from: Db<Own>;
  /** The backup that takes its place. */
  to: Trx<Own>;
  /** Whether the step's `tables` have been merged. */
  isMerged: boolean;
}

/** All of a table, or those of its rows that have one of these values. */
export type MergedTable<Name = string> = Name | { name: Name; column: string; values: string[] };

/** Brings into a restored backup something that must not go back in time. */
export interface RestoreStep<Own = unknown> {
  /** What the command's report calls it. */
  what: string;
  /** A server that was started on an empty folder has other staff, and the same ids for other rows. */
  needsSameInstallation?: boolean;
  /**
   * Small tables whose rows are edited or deleted, parents first. They get the changes that the
   * replaced database has had and the backup has not.
   */
  tables?: MergedTable<Extract<keyof (CoreTables & Own), string>>[];
  /** For what only grows. It adds and never overwrites, so that it is right whichever is newer. */
  carry?: (restoring: Restoring<Own>) => Promise<void>;
}
