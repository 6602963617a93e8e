import type { Selectable } from 'kysely';
import type { RestoreStep, Restoring } from '../store/restore-step.ts';
import { hashNumber, stopSecrets } from './calls/number-hash.ts';
import { recordStop } from './calls/stops.ts';
import { saved } from './saved-settings.ts';
import type { ScreeningTables } from './tables.ts';

/** The replaced database may be 0.1.0's, which has the number itself. */
type StopRow = Selectable<ScreeningTables['call_stops']> & { number?: string | null };

/** Someone who asked not to be called does not have to ask twice, whatever the backup lacks. */
async function carryStops({ from, to, isMerged }: Restoring<ScreeningTables>) {
  for (const secret of await stopSecrets(from)) {
    await to
      .insertInto('secrets')
      .values(secret)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  const stops = from.selectFrom('call_stops').selectAll().$castTo<StopRow>();
  for (const { number, ...stop } of await stops.execute()) {
    const { submission_key, stopped_by } = stop;
    if (number) stop.number_hash = await hashNumber(to, number);
    // Staff may have lifted theirs, which the merge knows. Without it, every stop stands.
    if (!isMerged || stopped_by !== 'staff') await recordStop(to, stop);
    if (!number) continue;
    await to
      .updateTable('call_stops')
      .set({ number_hash: stop.number_hash })
      .where((is) => is.and({ submission_key, stopped_by }))
      .execute();
  }

  for (const screening of await from.selectFrom('screenings').selectAll().execute()) {
    const { submission_key: key, handed_over } = screening;
    if (!handed_over) continue;
    await to
      .updateTable('screenings')
      .set({ handed_over })
      .where('submission_key', '=', key)
      .execute();
  }

  if (!isMerged && (await saved.isPaused.read(from))) await saved.isPaused.write(to, true);
}

export const restoreStops: RestoreStep<ScreeningTables> = {
  what: 'stopped calls',
  tables: [
    { name: 'call_stops', column: 'stopped_by', values: ['staff'] },
    {
      name: 'follow_up_settings',
      column: 'name',
      values: [saved.isPaused.name, saved.callingDays.name],
    },
  ],
  carry: carryStops,
};
