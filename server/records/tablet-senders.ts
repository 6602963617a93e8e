import { sql, type Expression } from 'kysely';
import type { Db } from '../store/store.ts';
import type { SubmissionKind } from '../store/tables/records.ts';
import { tableOf } from './rows.ts';
import { KINDS } from './submissions.ts';

/** It leaps through the index from one tablet to the next, where `group by` would read every entry. */
function sendersOf(kind: SubmissionKind) {
  const table = sql.table(tableOf(kind));
  return sql`select * from (
    with recursive senders (tablet) as (
      select min(tablet_id) from ${table} where tablet_id is not null
      union all
      select (select min(tablet_id) from ${table} where tablet_id > tablet)
      from senders where tablet is not null
    )
    select tablet, (select max(received_at) from ${table} where tablet_id = tablet) as heard
    from senders where tablet is not null
  ) as found`;
}

/** The tablets that have sent anything, latest first, apart from those that `except` lists. */
export async function latestTablets(db: Db, except: Expression<string>, limit: number) {
  const { rows } = await sql<{ tabletId: string; lastHeardAt: string }>`
    select tablet as "tabletId", max(heard) as "lastHeardAt"
    from (${sql.join(KINDS.map(sendersOf), sql` union all `)}) as senders
    where tablet not in ${except}
    group by tablet order by 2 desc limit ${limit}`.execute(db);
  return rows;
}
