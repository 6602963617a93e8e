import type { Insertable, Selectable, Updateable } from 'kysely';
import type { ScreeningState } from '../contract/follow-up/screening.ts';
import type { Locked } from '../records/locked.ts';
import { addJob } from '../records/record-job.ts';
import type { Services } from '../services.ts';
import { builtOnce } from '../store/built-once.ts';
import type { Db } from '../store/store.ts';
import type { ScreeningTables } from './tables.ts';

export type Screening = Selectable<ScreeningTables['screenings']>;

/** Its call, if it gets one, is still to be placed. */
export const isWaiting = (screening?: Screening) =>
  screening?.state === 'queued' || screening?.state === 'awaiting-release';

/** It goes on only if staff ask for it. */
export const needsRelease = (screening?: Screening) =>
  screening?.state === 'awaiting-release' || screening?.state === 'not-called';

const selectScreening = builtOnce((db: Db<ScreeningTables>, { key }: { key: string }) =>
  db.selectFrom('screenings').selectAll().where('submission_key', '=', key),
);
const selectHasLink = builtOnce((db: Db<ScreeningTables>, { key }: { key: string }) =>
  db.selectFrom('screenings').select('has_link').where('submission_key', '=', key),
);

export const findScreening = async (db: Db<ScreeningTables>, key: string) =>
  (await selectScreening(db, { key })).at(0);

export const hasLink = async (db: Db<ScreeningTables>, key: string) =>
  (await selectHasLink(db, { key })).at(0)?.has_link === 1;

const upsertScreening = builtOnce(
  (db: Db<ScreeningTables>, row: Insertable<ScreeningTables['screenings']>) =>
    db
      .insertInto('screenings')
      .values(row)
      .onConflict((conflict) =>
        conflict.column('submission_key').doUpdateSet({ ...row, submission_key: undefined }),
      ),
);

export async function setScreening(
  { now }: Services<ScreeningTables>,
  { trx, key }: Locked<ScreeningTables>,
  state: ScreeningState,
  details: Updateable<ScreeningTables['screenings']> = {},
): Promise<void> {
  const row = { note: null, next_try_at: null, ...details, state, changed_at: now().toISOString() };
  await upsertScreening(trx, { ...row, submission_key: key });
}

/** A spare dial job is harmless: each dials only if it finds the screening still queued. */
export async function queueCall(
  services: Services<ScreeningTables>,
  locked: Locked<ScreeningTables>,
): Promise<void> {
  await setScreening(services, locked, 'queued');
  await addJob(services, locked, 'call-dial');
}

export async function leaveUncalled(
  services: Services<ScreeningTables>,
  locked: Locked<ScreeningTables>,
  why: string,
): Promise<void> {
  await setScreening(services, locked, 'not-called', { note: why });
  await locked.note('call-skipped', `Not called. ${why}`);
}

export async function queueDecision(
  services: Services<ScreeningTables>,
  locked: Locked<ScreeningTables>,
  runAt?: Date,
): Promise<void> {
  await setScreening(services, locked, 'deciding');
  await addJob(services, locked, 'call-decide', { runAt });
}

/** Changes details, and leaves the state and its time as they are. */
export const updateScreening = (
  { trx, key }: Locked<ScreeningTables>,
  details: Updateable<ScreeningTables['screenings']>,
) => trx.updateTable('screenings').set(details).where('submission_key', '=', key).execute();
