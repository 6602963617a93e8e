import type { Locked } from '../records/locked.ts';
import type { Context } from './context.ts';
import { findScreening, isWaiting, leaveUncalled } from './screening.ts';
import type { ScreeningTables } from './tables.ts';

const HELD =
  'The phone number was corrected. Retry the call once you know that the applicant agrees to one at the new number.';
const HANDED_OVER =
  'The phone number was corrected during a call, so a person must phone the new one.';

/** Consent was given for the old number, so nothing dials the new one until a person asks. */
export async function holdCorrectedCall(context: Context, locked: Locked<ScreeningTables>) {
  const { trx, key } = locked;
  const screening = await findScreening(trx, key);
  if (!screening || !(await context.records.application(locked)).callConsent) return;
  // With calling off there is no call to hold, and the application must stay ready for release.
  if (!context.calling && screening.state === 'awaiting-release') return;
  if (isWaiting(screening) || screening.state === 'not-called') {
    await leaveUncalled(context, locked, HELD);
  } else if (screening.state === 'calling' || screening.state === 'unknown') {
    // A try that goes unanswered queues the next by itself.
    await trx
      .updateTable('screenings')
      .set({ handed_over: HANDED_OVER })
      .where('submission_key', '=', key)
      .execute();
    await locked.note('call-handed-over', HANDED_OVER);
  }
}
