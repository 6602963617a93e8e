import type { Updateable } from 'kysely';
import type { ScreeningState } from '../../contract/follow-up/screening.ts';
import type { Services } from '../../services.ts';
import type { Db } from '../../store/store.ts';
import type { FollowUpTables } from '../../store/tables/follow-up.ts';
import { addJob } from '../../follow-up/jobs.ts';
import { sourceOf, type Application, type Locked } from '../../follow-up/records.ts';

export const findScreening = (db: Db, key: string) =>
  db.selectFrom('screenings').selectAll().where('submission_key', '=', key).executeTakeFirst();

export async function setScreening(
  { now }: Services,
  { trx, key }: Locked,
  state: ScreeningState,
  details: Updateable<FollowUpTables['screenings']> = {},
): Promise<void> {
  const row = { note: null, next_try_at: null, ...details, state, changed_at: now().toISOString() };
  await trx
    .insertInto('screenings')
    .values({ ...row, submission_key: key })
    .onConflict((conflict) => conflict.column('submission_key').doUpdateSet(row))
    .execute();
}

/** A spare dial job is harmless: each dials only if it finds the screening still queued. */
export async function queueCall(services: Services, locked: Locked): Promise<void> {
  await setScreening(services, locked, 'queued');
  await addJob(services, locked, 'call-dial');
}

export async function leaveUncalled(
  services: Services,
  locked: Locked,
  why: string,
): Promise<void> {
  await setScreening(services, locked, 'not-called', { note: why });
  await locked.note('call-skipped', `Not called. ${why}`);
}

export async function queueDecision(
  services: Services,
  locked: Locked,
  runAt?: Date,
): Promise<void> {
  await setScreening(services, locked, 'deciding');
  await addJob(services, locked, 'call-decide', { runAt });
}

export async function beginScreening(services: Services, locked: Locked, application: Application) {
  if (!application.call_consent_text) {
    await locked.note('call-declined', 'No call: the applicant did not agree to one.');
  } else if (sourceOf(application) === 'site') {
    await queueCall(services, locked);
  } else {
    await setScreening(services, locked, 'awaiting-release');
    await locked.note('call-held', 'The call waits for a recruiter to release it.');
  }
}
