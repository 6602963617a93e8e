// A record that comes with a CV is entered in the index when that is read. To enter it on arrival
// too would slow every upload, for an entry that is replaced in a moment. A search that comes in
// between enters it first, so it is still found as soon as it has its receipt.
import { sql, type SqlBool } from 'kysely';
import { groupsOf } from '../contract/groups-of.ts';
import { giveWay } from '../give-way.ts';
import { alreadyLocked } from '../records/locked.ts';
import type { Services } from '../services.ts';
import type { Db } from '../store/store.ts';
import { READ_CV_JOB } from './read-cv-jobs.ts';
import { addToIndex } from './search-index.ts';
import type { SearchTables } from './tables.ts';

/** Few enough that an application which arrives meanwhile does not notice the wait. */
const BATCH = 4;

const notEntered = (db: Db<SearchTables>) =>
  db
    .selectFrom('submissions')
    .select('key')
    .where('fingerprint', 'is not', null)
    .where(sql<SqlBool>`not exists (select 1 from search_index where rowid = submissions.id)`);

export async function enterThoseWaiting(services: Services<SearchTables>): Promise<void> {
  const { store } = services;
  const unread = store.readOnly
    .selectFrom('jobs')
    .select('submission_key')
    .where('state', '=', 'pending')
    .where('type', '=', READ_CV_JOB);
  const waiting = await notEntered(store.readOnly).where('key', 'in', unread).execute();
  // Locked in one order, so that no two writers deadlock.
  const keys = waiting.map(({ key }) => key).sort();
  for (const batch of groupsOf(keys, BATCH)) {
    await store.transaction(async (trx) => {
      for (const key of batch) await store.lock(trx, key);
      for (const { key } of await notEntered(trx).where('key', 'in', batch).execute()) {
        await addToIndex(services, alreadyLocked(services, trx, key));
      }
    });
    await giveWay();
  }
}
