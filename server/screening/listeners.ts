import { isDecidedByPerson } from '../contract/follow-up/screening.ts';
import type { Listeners } from '../records/events.ts';
import type { Locked } from '../records/locked.ts';
import { beginScreening } from './begin.ts';
import { queueForgetting } from './calls/forget-job.ts';
import { stopCalls } from './calls/stops.ts';
import type { Context } from './context.ts';
import { holdCorrectedCall } from './corrected-number.ts';
import { reconsider, resumeDecision } from './decide-job.ts';
import { handOverCall, handOverLetter } from './hand-over.ts';
import { updateScreening } from './screening.ts';
import type { ScreeningTables } from './tables.ts';
import { noteWriting, takeWrittenAnswers } from './writing.ts';

export function screeningListeners(context: Context): Listeners<ScreeningTables> {
  const { records } = context;
  const stop = async (locked: Locked<ScreeningTables>) => {
    const application = await records.application(locked);
    await stopCalls(context, locked, application, { by: 'applicant', actor: 'The applicant' });
  };
  return {
    async received(locked, { kind }) {
      if (kind === 'application') await beginScreening(context, locked);
    },
    // The time for written answers runs from the email that asks for them.
    leftBurst: ({ trx, key }) =>
      trx
        .updateTable('screenings')
        .set({ changed_at: context.now().toISOString() })
        .where('submission_key', '=', key)
        .where('state', '=', 'writing')
        .execute(),
    writingBegun: (locked) => noteWriting(context, locked),
    answersWritten: (locked, event) => takeWrittenAnswers(context, locked, event),
    async cvAdded(locked, { isCurrent, isWithForm }) {
      if (isCurrent && !isWithForm) await reconsider(context, locked);
    },
    cvRead: (locked) => resumeDecision(context, locked),
    statusChanged: (locked, { status }) =>
      updateScreening(locked, {
        is_decided: isDecidedByPerson(status) ? 1 : 0,
        attended_at: status === 'new' ? '' : context.now().toISOString(),
      }),
    correctedTooLate: (locked, event) => handOverCall(context, locked, event),
    numberCorrected: (locked) => holdCorrectedCall(context, locked),
    emailFailed: (locked, event) => handOverLetter(context, locked, event),
    stopRequested: stop,
    erasureRequested: stop,
    async erased({ trx, key }) {
      await queueForgetting(context, trx, key);
      for (const table of ['screenings', 'call_attempts'] as const) {
        await trx.deleteFrom(table).where('submission_key', '=', key).execute();
      }
      // A stop on a number stays, or erasing a complainant would let them be called again.
      await trx
        .deleteFrom('call_stops')
        .where('submission_key', '=', key)
        .where('number_hash', 'is', null)
        .execute();
    },
  };
}
