import { after, MINUTE } from '../contract/time.ts';
import { hashOf } from '../tokens.ts';
import type { Db } from './store.ts';

export interface Allowance {
  /** What is counted. Only its hash is stored, so it may hold an address. */
  name: string;
  limit: number;
  /** The window opens with its first use. */
  windowMs: number;
}

/** A window that opens later than this was opened by a clock that has since been corrected. */
const latestOpening = (now: Date) => after(now, MINUTE).toISOString();

/** Counts one use, across restarts and instances. */
export async function spend(
  db: Db,
  { name, limit, windowMs }: Allowance,
  now: Date,
): Promise<{ isAllowed: boolean; resetsAt: Date }> {
  await db
    .deleteFrom('counters')
    .where((is) =>
      is('resets_at', '<=', now.toISOString()).or(
        is('name', '=', hashOf(name)).and('opened_at', '>', latestOpening(now)),
      ),
    )
    .execute();
  const { count, resets_at } = await db
    .insertInto('counters')
    .values({
      name: hashOf(name),
      count: 1,
      opened_at: now.toISOString(),
      resets_at: new Date(now.getTime() + windowMs).toISOString(),
    })
    .onConflict((conflict) =>
      conflict.column('name').doUpdateSet((row) => ({ count: row('counters.count', '+', 1) })),
    )
    .returning(['count', 'resets_at'])
    .executeTakeFirstOrThrow();
  return { isAllowed: count <= limit, resetsAt: new Date(resets_at) };
}

/** Whether it has been used in a window that is still open. */
export async function isCounted(db: Db, name: string, now: Date): Promise<boolean> {
  const counter = await db
    .selectFrom('counters')
    .select('name')
    .where('name', '=', hashOf(name))
    .where('resets_at', '>', now.toISOString())
    .where((is) => is('opened_at', 'is', null).or('opened_at', '<=', latestOpening(now)))
    .executeTakeFirst();
  return counter !== undefined;
}

export async function resetCounter(db: Db, name: string): Promise<void> {
  await db.deleteFrom('counters').where('name', '=', hashOf(name)).execute();
}

/** Gives back one use, for something that was counted and then did not happen. */
export async function refund(db: Db, name: string): Promise<void> {
  await db
    .updateTable('counters')
    .set((row) => ({ count: row('count', '-', 1) }))
    .where('name', '=', hashOf(name))
    .where('count', '>', 0)
    .execute();
}
