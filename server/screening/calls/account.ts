import type { Db } from '../../store/store.ts';
import type { Calling } from '../context.ts';
import { saved } from '../saved-settings.ts';
import type { ScreeningTables } from '../tables.ts';

/** Nothing more is dialled until staff resume. */
export async function pauseForFault(db: Db<ScreeningTables>, cause: string, now: Date) {
  const since = (await saved.accountFault.read(db))?.since ?? now.toISOString();
  await saved.accountFault.write(db, { cause, since });
}

export async function describeFault(db: Db<ScreeningTables>) {
  const fault = await saved.accountFault.read(db);
  if (!fault) return null;
  const { waiting } = await db
    .selectFrom('screenings')
    .select(db.fn.countAll<number>().as('waiting'))
    .where('state', '=', 'queued')
    .executeTakeFirstOrThrow();
  return { ...fault, waiting };
}

/** Never none: only the answer to a call tells us that the account's limit has been raised. */
export async function usableLines(db: Db<ScreeningTables>, { lines }: Pick<Calling, 'lines'>) {
  return Math.max(1, Math.min(lines, (await saved.accountLines.read(db)) ?? lines));
}
