import { setImmediate as nextTurn } from 'node:timers/promises';
import type { RecordsByKind } from '../records/model.ts';
import type { Filters } from '../records/selection.ts';
import type { Services } from '../services.ts';
import type { Db } from '../store/store.ts';
import type { SubmissionKind } from '../store/tables/records.ts';

const BATCH_ROWS = 200;

export type WithNotes<Record> = Record & { notes: { author: string; text: string }[] };

function notesFor(db: Db, keys: string[]) {
  return db
    .selectFrom('notes')
    .select(['submission_key', 'author', 'text'])
    .where('submission_key', 'in', keys)
    .where('text', '!=', '')
    .orderBy('id')
    .execute();
}

async function* rowsOf<Kind extends SubmissionKind>(
  { store: { db }, records }: Services,
  kind: Kind,
  filters: Filters,
) {
  if (filters.sort === 'rating') {
    // The order is fixed first, or a rating given meanwhile would drop a row or repeat it.
    const all = (await records.keys(db, kind, { filters })).map(({ id }) => id);
    for (let start = 0; start < all.length; start += BATCH_ROWS) {
      const ids = all.slice(start, start + BATCH_ROWS);
      const rows = await records.list(db, kind, { filters: { ids, sort: 'rating' } });
      if (rows.length > 0) yield rows;
    }
    return;
  }
  const readBelow = (before?: number) =>
    records.list(db, kind, { filters, before, limit: BATCH_ROWS });
  for (let rows = await readBelow(); rows.length > 0; rows = await readBelow(rows.at(-1)?.id))
    yield rows;
}

/** In the list's order, with nothing held open between batches, so a slow download holds up no writer. */
export async function* batchesOf<Kind extends SubmissionKind>(
  services: Services,
  kind: Kind,
  filters: Filters,
): AsyncGenerator<WithNotes<RecordsByKind[Kind]>[]> {
  for await (const rows of rowsOf(services, kind, filters)) {
    const keys = rows.map(({ key }) => key);
    const notes = await notesFor(services.store.db, keys);
    yield rows.map((row) => ({
      ...row,
      notes: notes.filter((note) => note.submission_key === row.key),
    }));
    // SQLite answers without leaving this turn of the event loop, and others are waiting for it.
    await nextTurn();
  }
}
