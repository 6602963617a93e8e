import { sql } from 'kysely';
import { after, MINUTE, since } from '../contract/time.ts';
import type { Db } from '../store/store.ts';

/** Instances' clocks differ a little. */
export const CLOCK_SKEW_MS = MINUTE;
/** Longer than the waits that a handler does not work out afresh when it runs. */
const SHORT_WAIT_MS = 30 * MINUTE;

/** By table and column: how far ahead of now a stored time can rightly be. */
export type TimeLimits<Own = unknown> = {
  [Table in keyof Own]?: { [Column in keyof Own[Table]]?: number };
};

/** A job that was timed, or leased, by a faster clock waits as long again from now. */
export async function retimeJobs(db: Db, now: Date): Promise<void> {
  const timedAt = sql<string>`coalesce(timed_at, created_at)`;
  const stranded = await db
    .selectFrom('jobs')
    .select(['id', 'run_at', timedAt.as('timedAt')])
    .where('state', 'in', ['pending', 'held'])
    .where('run_at', '>', now.toISOString())
    .where(timedAt, '>', after(now, CLOCK_SKEW_MS).toISOString())
    .execute();
  for (const job of stranded) {
    const runAt = after(now, since(job.timedAt, new Date(job.run_at)));
    await db
      .updateTable('jobs')
      .set({ run_at: runAt.toISOString(), timed_at: now.toISOString(), early_at: null })
      .where('id', '=', job.id)
      .where('run_at', '=', job.run_at)
      .execute();
  }
}

/** Brings back the times that a faster clock stored, on which limits and waits would hang. */
export async function limitTimes(db: Db, limits: TimeLimits[], now: Date): Promise<void> {
  let isAnyChanged = false;
  const tables = (limits as Record<string, Record<string, number>>[]).flatMap((it) =>
    Object.entries(it),
  );
  for (const [table, columns] of tables) {
    for (const [name, aheadMs] of Object.entries(columns)) {
      const [column, latest] = [sql.ref(name), after(now, aheadMs)];
      const { numAffectedRows } = await sql`
        update ${sql.table(table)} set ${column} = ${latest.toISOString()}
        where ${column} > ${after(latest, CLOCK_SKEW_MS).toISOString()}`.execute(db);
      isAnyChanged ||= Boolean(numAffectedRows);
    }
  }
  if (!isAnyChanged) return;
  // A job may have put itself off by one of those times.
  await db
    .updateTable('jobs')
    .set({ run_at: now.toISOString(), timed_at: now.toISOString() })
    .where('state', '=', 'pending')
    .where('lease', 'is', null)
    .where('run_at', '>', after(now, SHORT_WAIT_MS).toISOString())
    .execute();
}
