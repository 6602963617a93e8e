import { sql, type Selectable } from 'kysely';
import {
  MAX_SAME_EMAIL,
  type ApplicationItem,
  type MessageItem,
} from '../contract/desk/inbox-records.ts';
import type { Db } from '../store/store.ts';
import type { RecordTables } from '../store/tables/records.ts';
import type { InboxTable } from './filter.ts';

export type SubmittedRow = Selectable<RecordTables[InboxTable]>;

const sameEmailCount = (table: InboxTable) =>
  sql<number>`(select count(*) from (
    select 1 from ${sql.table(table)} as other
    where other.email_normalised = ${sql.ref(`${table}.email_normalised`)}
    limit ${sql.lit(MAX_SAME_EMAIL)}
  ) as others)`.as('same_email_count');

export function applicationRows(db: Db, ids: number[]) {
  return db
    .selectFrom('applications')
    .leftJoin('events', 'events.id', 'applications.event_id')
    .leftJoin('cvs', (join) =>
      join.onRef('cvs.submission_key', '=', 'applications.key').on('cvs.is_current', '=', 1),
    )
    .selectAll('applications')
    .select(['events.name as event_name', sameEmailCount('applications')])
    .select(['cvs.name as cv_name', 'cvs.size', 'cvs.sha256', 'cvs.format'])
    .where('applications.id', 'in', ids)
    .orderBy('applications.id', 'desc')
    .execute();
}

export function messageRows(db: Db, ids: number[]) {
  return db
    .selectFrom('messages')
    .leftJoin('events', 'events.id', 'messages.event_id')
    .selectAll('messages')
    .select(['events.name as event_name', sameEmailCount('messages')])
    .where('messages.id', 'in', ids)
    .orderBy('messages.id', 'desc')
    .execute();
}

type ApplicationRow = Awaited<ReturnType<typeof applicationRows>>[number];
type MessageRow = Awaited<ReturnType<typeof messageRows>>[number];

function sharedFields(row: ApplicationRow | MessageRow) {
  const { reference, name, email, status, event_id: eventId, event_name: eventName } = row;
  return {
    reference,
    name,
    email,
    status,
    event: eventId !== null && eventName !== null ? { eventId, name: eventName } : null,
    capturedAt: row.captured_at,
    receivedAt: row.received_at,
    sameEmailCount: row.same_email_count,
  };
}

export function toApplicationItem(row: ApplicationRow): ApplicationItem {
  const { id, phone, linkedin, role, rating, cv_name: name, size, sha256 } = row;
  const cv = name !== null && size !== null && sha256 !== null ? { name, size, sha256 } : null;
  return { applicationId: id, ...sharedFields(row), phone, linkedin, role, rating, cv };
}

export function toMessageItem(row: MessageRow): MessageItem {
  return { messageId: row.id, ...sharedFields(row), message: row.message };
}
