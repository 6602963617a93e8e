import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Services } from '../services.ts';
import type { SubmissionKind } from '../store/tables/records.ts';
import type { Filters } from './selection.ts';

const BATCH_ROWS = 200;

/** In the list's order, with nothing held open between batches, so a slow reader holds up no writer. */
export async function* inBatches<Kind extends SubmissionKind>(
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
      await nextTurn();
    }
    return;
  }
  const readBelow = (before?: number) =>
    records.list(db, kind, { filters, before, limit: BATCH_ROWS });
  for (let rows = await readBelow(); rows.length > 0; rows = await readBelow(rows.at(-1)?.id)) {
    yield rows;
    // SQLite answers without leaving this turn of the event loop, and others are waiting for it.
    await nextTurn();
  }
}
