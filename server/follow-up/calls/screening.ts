import type { Updateable } from 'kysely';
import type { ScreeningState } from '../../contract/follow-up/screening.ts';
import type { Ground } from '../../ground.ts';
import type { Db } from '../../store/store.ts';
import type { FollowUpTables } from '../../store/tables/follow-up.ts';
import { addJob } from '../jobs.ts';
import { sourceOf, type Application, type Locked } from '../records.ts';

export const findScreening = (db: Db, key: string) =>
  db.selectFrom('screenings').selectAll().where('submission_key', '=', key).executeTakeFirst();

export async function setScreening(
  { now }: Ground,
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
export async function queueCall(ground: Ground, locked: Locked): Promise<void> {
  await setScreening(ground, locked, 'queued');
  await addJob(ground, locked, 'call-dial');
}

export async function leaveUncalled(ground: Ground, locked: Locked, why: string): Promise<void> {
  await setScreening(ground, locked, 'not-called', { note: why });
  await locked.note('call-skipped', `Not called. ${why}`);
}

export async function queueDecision(ground: Ground, locked: Locked, runAt?: Date): Promise<void> {
  await setScreening(ground, locked, 'deciding');
  await addJob(ground, locked, 'call-decide', { runAt });
}

export async function beginScreening(ground: Ground, locked: Locked, application: Application) {
  if (!application.call_consent_text) {
    await locked.note('call-declined', 'No call: the applicant did not agree to one.');
  } else if (sourceOf(application) === 'site') {
    await queueCall(ground, locked);
  } else {
    await setScreening(ground, locked, 'awaiting-release');
    await locked.note('call-held', 'The call waits for a recruiter to release it.');
  }
}
