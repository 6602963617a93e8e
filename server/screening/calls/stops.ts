import type { Locked } from '../../records/locked.ts';
import type { Application } from '../../records/model.ts';
import type { Services } from '../../services.ts';
import type { Db } from '../../store/store.ts';
import { findScreening, leaveUncalled } from '../screening.ts';
import type { ScreeningTables } from '../tables.ts';
import { STOPPED } from './dial-rules.ts';

type Stopper = 'applicant' | 'staff';

/** A stop holds for the number, whichever application it was made on. */
const stopsFor = (db: Db<ScreeningTables>, { key, phoneE164: number }: Application) =>
  db
    .selectFrom('call_stops')
    .where((eb) => eb.or([eb('submission_key', '=', key), eb('number', '=', number)]));

/** An applicant's own stop gives way to a consent that they give after it. A staff stop does not. */
export async function stoppedBy(
  db: Db<ScreeningTables>,
  application: Application,
): Promise<Stopper | null> {
  const stops = await stopsFor(db, application).selectAll().execute();
  // A tablet may deliver a consent long after it was given.
  const { callConsent, receivedAt } = application;
  const givenAt = callConsent?.at;
  const consentedAt = givenAt && givenAt < receivedAt ? givenAt : receivedAt;
  const isWithdrawn = stops.some(
    (stop) =>
      stop.stopped_by === 'applicant' &&
      (stop.submission_key === application.key || stop.stopped_at >= consentedAt),
  );
  if (isWithdrawn) return 'applicant';
  return stops.some((stop) => stop.stopped_by === 'staff') ? 'staff' : null;
}

export async function stopCalls(
  services: Services<ScreeningTables>,
  locked: Locked<ScreeningTables>,
  application: Application,
  { by, actor }: { by: Stopper; actor: string },
): Promise<void> {
  const { trx, key, note } = locked;
  const screening = await findScreening(trx, key);
  if (!screening) return;
  const added = await trx
    .insertInto('call_stops')
    .values({
      submission_key: key,
      number: application.phoneE164,
      stopped_by: by,
      stopped_at: services.now().toISOString(),
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('stopped_by')
    .executeTakeFirst();
  if (!added) return;
  await note('calls-stopped', 'Calls were stopped.', actor);
  if (screening.state === 'queued' || screening.state === 'awaiting-release') {
    await leaveUncalled(services, locked, STOPPED);
  }
}

/** Lifts the stops that staff made. It queues no call. */
export async function allowCalls(
  { trx, note }: Locked<ScreeningTables>,
  application: Application,
  actor: string,
) {
  const keys = stopsFor(trx, application).select('submission_key');
  const { numDeletedRows } = await trx
    .deleteFrom('call_stops')
    .where('submission_key', 'in', keys)
    .where('stopped_by', '=', 'staff')
    .executeTakeFirstOrThrow();
  if (numDeletedRows > 0) await note('calls-allowed', 'Calls were allowed again.', actor);
}
