import type { Selectable } from 'kysely';
import type { Services } from '../services.ts';
import { isErased, lockSubmission } from '../records/submissions.ts';
import { addToTimeline } from '../records/timeline.ts';
import type { Db, Trx } from '../store/store.ts';
import type { RecordTables } from '../store/tables/records.ts';

export type Application = Selectable<RecordTables['applications']>;

/** A transaction that holds one submission's lock. */
export interface Locked {
  trx: Trx;
  key: string;
  /** Adds a line to its timeline. */
  note: (type: string, summary: string, actor?: string) => Promise<void>;
}

/** For hooks, which are called with the key locked already. */
export function alreadyLocked({ now }: Services, trx: Trx, key: string): Locked {
  const note: Locked['note'] = (type, summary, actor) =>
    addToTimeline(trx, { submissionKey: key, at: now(), type, summary, actor });
  return { trx, key, note };
}

/** Does `work` under the key's lock. After an erasure it does nothing, and gives undefined. */
export function unlessErased<Result>(
  services: Services,
  key: string,
  work: (locked: Locked) => Promise<Result>,
): Promise<Result | undefined> {
  return services.store.transaction(async (trx) => {
    if (isErased(await lockSubmission(services.store, trx, key))) return undefined;
    return work(alreadyLocked(services, trx, key));
  });
}

export const applicationOf = (db: Db, key: string) =>
  db.selectFrom('applications').selectAll().where('key', '=', key);

export const currentCvOf = (db: Db, key: string) =>
  db.selectFrom('cvs').selectAll().where('submission_key', '=', key).where('is_current', '=', 1);

export async function findEvent(db: Db, id: number | null) {
  if (id === null) return undefined;
  return db.selectFrom('events').selectAll().where('id', '=', id).executeTakeFirst();
}

export async function erasureRequestedAt(db: Db, key: string): Promise<string | null> {
  const request = await db
    .selectFrom('erasure_requests')
    .select('requested_at')
    .where('submission_key', '=', key)
    .executeTakeFirst();
  return request?.requested_at ?? null;
}

export function sourceOf(record: Pick<Application, 'tablet_id' | 'event_id'>) {
  if (record.tablet_id !== null) return 'kiosk';
  return record.event_id === null ? 'site' : 'poster';
}
