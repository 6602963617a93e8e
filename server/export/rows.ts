import { setImmediate as nextTurn } from 'node:timers/promises';
import type { ApplicationFilters, MessageFilters } from '../contract/desk/inbox-filters.ts';
import type { Services } from '../services.ts';
import type { Db } from '../store/store.ts';
import { matchesFilters, type Filters, type InboxTable } from '../inbox/filter.ts';

const BATCH_ROWS = 200;
const ABOVE_EVERY_ID = 2 ** 31 - 1;

type Note = Awaited<ReturnType<typeof notesFor>>[number];
type WithNotes<Read extends (...args: never[]) => Promise<object[]>> = Awaited<
  ReturnType<Read>
>[number] & { notes: Note[] };

export type ApplicationRow = WithNotes<typeof applicationsBelow>;
export type MessageRow = WithNotes<typeof messagesBelow>;

function applicationsBelow(services: Services, filters: ApplicationFilters, id: number) {
  return services.store.db
    .selectFrom('applications')
    .leftJoin('events', 'events.id', 'applications.event_id')
    .leftJoin('cvs', (join) =>
      join.onRef('cvs.submission_key', '=', 'applications.key').on('cvs.is_current', '=', 1),
    )
    .selectAll('applications')
    .select(['events.name as event', 'cvs.id as cv_id', 'cvs.name as cv_name'])
    .select(['cvs.size as cv_size', 'cvs.format as cv_format', 'cvs.sha256 as cv_sha256'])
    .where(matchesFilters(services, 'applications', filters))
    .where('applications.id', '<', id)
    .orderBy('applications.id', 'desc')
    .limit(BATCH_ROWS)
    .execute();
}

function messagesBelow(services: Services, filters: MessageFilters, id: number) {
  return services.store.db
    .selectFrom('messages')
    .leftJoin('events', 'events.id', 'messages.event_id')
    .selectAll('messages')
    .select('events.name as event')
    .where(matchesFilters(services, 'messages', filters))
    .where('messages.id', '<', id)
    .orderBy('messages.id', 'desc')
    .limit(BATCH_ROWS)
    .execute();
}

function notesFor(db: Db, keys: string[]) {
  return db
    .selectFrom('notes')
    .select(['submission_key', 'author', 'text'])
    .where('submission_key', 'in', keys)
    .where('text', '!=', '')
    .orderBy('id')
    .execute();
}

/** Newest first, with nothing held open between batches, so a slow download holds up no writer. */
async function* inBatches<Row extends { id: number; key: string }>(
  db: Db,
  readBelow: (id: number) => Promise<Row[]>,
): AsyncGenerator<(Row & { notes: Note[] })[]> {
  let rows = await readBelow(ABOVE_EVERY_ID);
  while (rows.length > 0) {
    const keys = rows.map(({ key }) => key);
    const notes = await notesFor(db, keys);
    yield rows.map((row) => ({
      ...row,
      notes: notes.filter((note) => note.submission_key === row.key),
    }));
    // SQLite answers without leaving this turn of the event loop, and others are waiting for it.
    await nextTurn();
    rows = await readBelow(rows.at(-1)?.id ?? 0);
  }
}

export const applicationBatches = (services: Services, filters: ApplicationFilters) =>
  inBatches(services.store.db, (id) => applicationsBelow(services, filters, id));

export const messageBatches = (services: Services, filters: MessageFilters) =>
  inBatches(services.store.db, (id) => messagesBelow(services, filters, id));

export async function countMatching(services: Services, table: InboxTable, filters: Filters) {
  const { db } = services.store;
  const { count } = await db
    .selectFrom(table)
    .select(db.fn.countAll<number>().as('count'))
    .where(matchesFilters(services, table, filters))
    .executeTakeFirstOrThrow();
  return count;
}
