import type { Listeners } from '../records/events.ts';
import type { Locked } from '../records/locked.ts';
import { queueForgetting } from './calls/forget-job.ts';
import { stopCalls } from './calls/stops.ts';
import type { Context } from './context.ts';
import { resumeDecision } from './decide-job.ts';
import { beginScreening, findScreening, queueDecision } from './screening.ts';
import type { ScreeningTables } from './tables.ts';

export function screeningListeners(context: Context): Listeners<ScreeningTables> {
  const { records } = context;
  const stop = async (locked: Locked<ScreeningTables>) => {
    const application = await records.application(locked);
    await stopCalls(context, locked, application, { by: 'applicant', actor: 'The applicant' });
  };
  return {
    async received(locked, { kind }) {
      if (kind === 'message' || !context.calling) return;
      await beginScreening(context, locked, await records.application(locked));
    },
    async cvAdded(locked, { origin, isCurrent }) {
      if (origin === 'form' || !isCurrent) return;
      const screening = await findScreening(locked.trx, locked.key);
      if (screening?.next_step === 'request-information') await queueDecision(context, locked);
    },
    cvRead: (locked) => resumeDecision(context, locked),
    stopRequested: stop,
    erasureRequested: stop,
    async erased({ trx, key }) {
      await queueForgetting(context, trx, key);
      for (const table of ['screenings', 'call_attempts', 'call_stops'] as const) {
        await trx.deleteFrom(table).where('submission_key', '=', key).execute();
      }
    },
  };
}
