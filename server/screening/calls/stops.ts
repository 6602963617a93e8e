import type { Insertable } from 'kysely';
import type { Locked } from '../../records/locked.ts';
import type { Application } from '../../records/model.ts';
import type { Services } from '../../services.ts';
import type { Db } from '../../store/store.ts';
import { findScreening, leaveUncalled } from '../screening.ts';
import type { ScreeningTables } from '../tables.ts';
import { STOPPED } from './dial-rules.ts';
import { hashNumber, numberHasher } from './number-hash.ts';

type Stop = ScreeningTables['call_stops'];
type Stopper = Stop['stopped_by'];

/** Gives the stops of any of these. A stop holds for the number, wherever it was made. */
export async function loadStops(db: Db<ScreeningTables>, applications: Application[]) {
  const hashesOf = await numberHasher(db);
  const hashes = new Map(applications.map(({ key, phoneE164 }) => [key, hashesOf(phoneE164)]));
  const stops = await db
    .selectFrom('call_stops')
    .selectAll()
    // The empty text matches nothing, and keeps the list of hashes valid SQL when there are none.
    .where((eb) =>
      eb('submission_key', 'in', [...hashes.keys()]).or('number_hash', 'in', [
        '',
        ...[...hashes.values()].flat(),
      ]),
    )
    .execute();
  return ({ key }: Application) =>
    stops.filter(
      (stop) => stop.submission_key === key || hashes.get(key)?.includes(stop.number_hash ?? ''),
    );
}

const stopsOf = async (db: Db<ScreeningTables>, application: Application) =>
  (await loadStops(db, [application]))(application);

/** An applicant's own stop gives way to a consent that they give after it. A staff stop does not. */
export function stopperOf(stops: Stop[], application: Application): Stopper | null {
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

export const stoppedBy = async (db: Db<ScreeningTables>, application: Application) =>
  stopperOf(await stopsOf(db, application), application);

/** A stop that is made again takes the later time, so it also covers a consent given in between. */
export async function recordStop(db: Db<ScreeningTables>, stop: Insertable<Stop>): Promise<void> {
  await db
    .insertInto('call_stops')
    .values(stop)
    .onConflict((conflict) =>
      conflict
        .columns(['submission_key', 'stopped_by'])
        .doUpdateSet(stop)
        .where('call_stops.stopped_at', '<', stop.stopped_at),
    )
    .execute();
}

/** Also for an application that gets no call: another with its number may. */
export async function stopCalls(
  services: Services<ScreeningTables>,
  locked: Locked<ScreeningTables>,
  application: Application,
  { by, actor }: { by: Stopper; actor: string },
): Promise<void> {
  const { trx, key, note } = locked;
  const isRepeat = (await stopsOf(trx, application)).some(
    (stop) => stop.submission_key === key && stop.stopped_by === by,
  );
  await recordStop(trx, {
    submission_key: key,
    number_hash: application.phoneE164 && (await hashNumber(trx, application.phoneE164)),
    stopped_by: by,
    stopped_at: services.now().toISOString(),
  });
  if (isRepeat) return;
  await note('calls-stopped', 'Calls were stopped.', actor);
  if ((await findScreening(trx, key))?.state !== 'queued') return;
  await leaveUncalled(services, locked, STOPPED);
}

/** Lifts the stops that staff made. It queues no call. */
export async function allowCalls(
  { trx, note }: Locked<ScreeningTables>,
  application: Application,
  actor: string,
) {
  const byStaff = (await stopsOf(trx, application)).filter((stop) => stop.stopped_by === 'staff');
  if (byStaff.length === 0) return;
  const keys = byStaff.map((stop) => stop.submission_key);
  await trx
    .deleteFrom('call_stops')
    .where('submission_key', 'in', keys)
    .where('stopped_by', '=', 'staff')
    .execute();
  await note('calls-allowed', 'Calls were allowed again.', actor);
}
