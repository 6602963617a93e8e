import type { Selectable } from 'kysely';
import type { Restoring } from '../store/restore-step.ts';
import { hashNumber, stopSecrets } from './calls/number-hash.ts';
import { recordStop } from './calls/stops.ts';
import { saved } from './saved-settings.ts';
import type { ScreeningTables } from './tables.ts';

/** The replaced database may be 0.1.0's, which has the number itself. */
type StopRow = Selectable<ScreeningTables['call_stops']> & { number?: string | null };

/** Someone who asked not to be called does not have to ask twice, whatever the backup lacks. */
export async function carryStops({ from, to }: Restoring<ScreeningTables>) {
  for (const secret of await stopSecrets(from)) {
    await to.insertInto('secrets').orIgnore().values(secret).execute();
  }
  const stops = from.selectFrom('call_stops').selectAll().$castTo<StopRow>();
  for await (const { number, ...stop } of stops.stream()) {
    await recordStop(to, number ? { ...stop, number_hash: await hashNumber(to, number) } : stop);
  }

  for await (const screening of from.selectFrom('screenings').selectAll().stream()) {
    const { submission_key: key, handed_over } = screening;
    if (!handed_over) continue;
    await to
      .updateTable('screenings')
      .set({ handed_over })
      .where('submission_key', '=', key)
      .execute();
  }

  const names = [saved.isPaused.name, saved.callingDays.name];
  const settings = from.selectFrom('follow_up_settings').where('name', 'in', names);
  for (const setting of await settings.selectAll().execute()) {
    await to.replaceInto('follow_up_settings').values(setting).execute();
  }
}
