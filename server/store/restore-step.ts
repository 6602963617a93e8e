import type { CoreTables, Db, Trx } from './store.ts';

export interface Restoring<Own = unknown> {
  /** The database that is being replaced. */
  from: Db<Own>;
  /** The backup that takes its place. */
  to: Trx<Own>;
}

/** Brings into a restored backup something that must not go back in time. */
export interface RestoreStep<Own = unknown> {
  /** What the command's report calls it. */
  what: string;
  /** A server that was started on an empty folder has other staff, and the same ids for other rows. */
  needsSameInstallation?: boolean;
  carry: (restoring: Restoring<Own>) => Promise<void>;
}

/** The backup's rows make way for today's. */
export async function replaceTable<Own>(
  restoring: Restoring<Own>,
  table: keyof (CoreTables & Own) & string,
): Promise<void> {
  const { from, to } = restoring as unknown as Restoring<Record<string, object>>;
  const name: string = table;
  await to.deleteFrom(name).execute();
  for await (const row of from.selectFrom(name).selectAll().stream()) {
    await to.insertInto(name).values(row).execute();
  }
}
