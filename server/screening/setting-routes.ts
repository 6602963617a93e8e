import * as operations from '../contract/follow-up/staff-operations.ts';
import { ApiError } from '../http/api-error.ts';
import { route, type Route } from '../http/route.ts';
import { hashOf } from '../tokens.ts';
import type { Context } from './context.ts';
import { saved, type SavedSetting } from './saved-settings.ts';

const revisionOf = (value: object) => hashOf(JSON.stringify(value));

const withRevision = <Value extends object>(value: Value) => ({
  ...value,
  revision: revisionOf(value),
});

/** What the desk sets for all calls: the brief, the calling days and the pause. */
export function settingRoutes({ store, jobs }: Context): Route[] {
  const { db } = store;

  function replace<Value extends object>(
    setting: SavedSetting<Value>,
    value: Value,
    basedOn: string | undefined,
  ) {
    return store.transaction(async (trx) => {
      await store.lock(trx, setting.name);
      const current = revisionOf(await setting.read(trx));
      // A save that is repeated, because its answer was lost, overwrites nothing.
      if (basedOn !== undefined && basedOn !== current && revisionOf(value) !== current) {
        throw new ApiError('conflict', 'A newer version was saved meanwhile, so this was not.');
      }
      await setting.write(trx, value);
      return withRevision(value);
    });
  }

  /** A call that was put off until Monday may be allowed today. */
  async function rescheduleCalls() {
    const waiting = db.selectFrom('jobs').select('id').where('type', '=', 'call-dial');
    for (const { id } of await waiting.where('state', '=', 'pending').execute()) {
      await jobs.retry(db, id);
    }
  }

  return [
    route(operations.getBrief, async () => withRevision(await saved.brief.read(db))),

    route(operations.saveBrief, ({ body: { basedOn, ...brief } }) =>
      replace(saved.brief, brief, basedOn),
    ),

    route(operations.getCallingDays, async () => withRevision(await saved.callingDays.read(db))),

    route(operations.saveCallingDays, async ({ body: { basedOn, ...days } }) => {
      const replaced = await replace(saved.callingDays, days, basedOn);
      await rescheduleCalls();
      return replaced;
    }),

    route(operations.pauseCalls, async ({ body: { isPaused } }) => {
      await saved.isPaused.write(db, isPaused);
      if (!isPaused) await saved.accountFault.write(db, null);
    }),
  ];
}
