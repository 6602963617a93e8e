import type { NextStep } from '../contract/follow-up/screening.ts';
import type { RecordEvents } from '../records/events.ts';
import type { Locked } from '../records/locked.ts';
import type { Context } from './context.ts';
import {
  findScreening,
  isWaiting,
  leaveUncalled,
  setScreening,
  updateScreening,
} from './screening.ts';
import type { ScreeningTables } from './tables.ts';

const CORRECTIONS = {
  phone:
    'A correction with another phone number came too late to be stored, so this one may be wrong.',
  consent: 'A correction took back the consent to a call.',
};

/** No stop is put on the number: whoever sees a key, as at a kiosk, could bar a stranger's. */
export async function handOverCall(
  context: Context,
  locked: Locked<ScreeningTables>,
  { changed }: RecordEvents['correctedTooLate'],
): Promise<void> {
  const { trx, key } = locked;
  const screening = await findScreening(trx, key);
  if (!screening || screening.handed_over) return;
  if (!context.calling || !(await context.records.application(locked)).callConsent) return;
  const why = CORRECTIONS[changed];
  await updateScreening(locked, { handed_over: why });
  if (isWaiting(screening)) return leaveUncalled(context, locked, why);
  await locked.note('call-handed-over', why);
  if (screening.state === 'finished')
    await setScreening(context, locked, 'finished', { note: why });
}

/** Why the applicant has not heard of their next step, if they should have. */
export function whyUntold({ lookups }: Context, step: NextStep, failedLetter: string | null) {
  if (step === 'person-reviews') return null;
  if (!lookups.emailSetup) return 'Email is not set up, so a person must tell the applicant.';
  if (failedLetter !== step) return null;
  const letter = step === 'book-interview' ? 'interview invitation' : 'request for information';
  return `The emailed ${letter} failed, so a person must make sure that the applicant is told.`;
}

export async function handOverLetter(
  context: Context,
  locked: Locked<ScreeningTables>,
  { letter }: RecordEvents['emailFailed'],
): Promise<void> {
  const screening = await findScreening(locked.trx, locked.key);
  if (screening?.state === 'writing') {
    const note = 'The email with the link to the questions failed, so a person must ask them.';
    return setScreening(context, locked, 'writing', { note });
  }
  if (!screening?.next_step || screening.next_step !== letter) return;
  await setScreening(context, locked, screening.state, {
    failed_letter: letter,
    note: whyUntold(context, screening.next_step, letter),
  });
}
