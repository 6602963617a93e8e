import type { Expression } from 'kysely';
import type { Db } from '../store/store.ts';
import type { SubmissionKind } from '../store/tables/records.ts';
import { tableOf, withRecords } from './rows.ts';

/** The tablets that have sent anything, latest first, apart from those that `except` lists. */
export function latestTablets(db: Db, except: Expression<string>, limit: number) {
  const entries = (kind: SubmissionKind) =>
    withRecords(db)
      .selectFrom(tableOf(kind))
      .select(['tablet_id', 'received_at'])
      .where('tablet_id', 'is not', null);
  return db
    .selectFrom(entries('application').unionAll(entries('message')).as('entries'))
    .select((entry) => [
      entry.ref('tablet_id').$notNull().as('tabletId'),
      entry.fn.max('received_at').as('lastHeardAt'),
    ])
    .where('tablet_id', 'not in', except)
    .groupBy('tablet_id')
    .orderBy('lastHeardAt', 'desc')
    .limit(limit)
    .execute();
}
