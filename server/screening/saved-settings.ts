import * as z from 'zod/mini';
import { briefSchema } from '../contract/follow-up/brief.ts';
import { callingDaysSchema, EVERY_DAY } from '../contract/follow-up/calling-days.ts';
import { builtOnce } from '../store/built-once.ts';
import type { Db } from '../store/store.ts';
import { DEFAULT_BRIEF } from './brief.ts';
import type { ScreeningTables } from './tables.ts';

export interface SavedSetting<Value> {
  /** Stored, so it never changes. */
  name: string;
  read: (db: Db<ScreeningTables>) => Promise<Value>;
  write: (db: Db<ScreeningTables>, value: Value) => Promise<void>;
}

const selectSetting = builtOnce((db: Db<ScreeningTables>, { name }: { name: string }) =>
  db.selectFrom('follow_up_settings').select('value').where('name', '=', name),
);

function savedSetting<Value>(
  name: string,
  schema: z.ZodMiniType<Value>,
  untilSaved: NoInfer<Value>,
): SavedSetting<Value> {
  return {
    name,
    async read(db) {
      const [row] = await selectSetting(db, { name });
      return row ? schema.parse(JSON.parse(row.value)) : untilSaved;
    },
    async write(db, setting) {
      const value = JSON.stringify(setting);
      await db
        .insertInto('follow_up_settings')
        .values({ name, value })
        .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
        .execute();
    },
  };
}

export const saved = {
  brief: savedSetting('brief', briefSchema, DEFAULT_BRIEF),
  callingDays: savedSetting('calling-days', callingDaysSchema, EVERY_DAY),
  /** By staff. */
  isPaused: savedSetting('calls-paused', z.boolean(), false),
  /** What is wrong with the account at the platform. Nothing is dialled until staff resume. */
  accountFault: savedSetting(
    'account-fault',
    z.nullable(z.object({ cause: z.string(), since: z.string() })),
    null,
  ),
  /** How many calls at once the platform last said that the account may have. */
  accountLines: savedSetting('account-lines', z.nullable(z.int()), null),
  /** When the platform last had no line free. */
  linesFullAt: savedSetting('lines-full-at', z.nullable(z.string()), null),
};
