import { sql } from 'kysely';
import type { Db } from '../store/store.ts';
import { tableOf, withRecords } from './rows.ts';
import { KINDS } from './submissions.ts';

/** The column of each table that says when its rows arrived. */
const ARRIVED_AT = {
  applications: 'received_at',
  messages: 'received_at',
  cvs: 'received_at',
  notes: 'created_at',
};

/** By table, the id up to which the times of arrival can be relied on. */
export type CheckedIds = Record<keyof typeof ARRIVED_AT, number>;

export async function lastArrival(db: Db): Promise<Date | undefined> {
  const newest = [];
  for (const kind of KINDS) {
    const rows = withRecords(db).selectFrom(tableOf(kind)).select(['id', 'received_at']);
    newest.push(...(await rows.orderBy('id', 'desc').limit(1).execute()));
  }
  const [last] = newest.toSorted((a, b) => b.id - a.id);
  return last && new Date(last.received_at);
}

interface Bounds {
  /** All that came after the checked ids truly arrived between these two. */
  earliest: Date;
  latest: Date;
  /** What a time outside them becomes. */
  now: Date;
  /** A later time may be right, and is looked at again. */
  sureUntil: Date;
}

/** Redates what arrived by a wrong clock. With nothing checked so far, all is taken at its word. */
export async function checkArrivals(db: Db, checked: CheckedIds | undefined, bounds: Bounds) {
  const time = (name: keyof Bounds) => bounds[name].toISOString();
  const ids: Record<string, number> = {};
  for (const [name, columnName] of Object.entries(ARRIVED_AT)) {
    const [table, column] = [sql.table(name), sql.ref(columnName)];
    const from = checked?.[name as keyof CheckedIds];
    if (from !== undefined) {
      await sql`update ${table} set ${column} = ${time('now')} where id > ${from}
        and ${column} not between ${time('earliest')} and ${time('latest')}`.execute(db);
    }
    const unsure =
      from === undefined
        ? sql`null`
        : sql`(select min(id) - 1 from ${table} where id > ${from} and ${column} > ${time('sureUntil')})`;
    const { rows } = await sql<{ id: number }>`
      select coalesce(${unsure}, max(id), 0) as id from ${table}`.execute(db);
    ids[name] = Math.max(from ?? 0, rows[0]?.id ?? 0);
  }
  return ids as CheckedIds;
}
