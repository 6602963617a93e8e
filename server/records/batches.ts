import { groupsOf } from '../contract/groups-of.ts';
import { giveWay } from '../give-way.ts';
import type { Services } from '../services.ts';
import type { SubmissionKind } from '../store/tables/records.ts';
import type { Filters, Selection } from './selection.ts';

/** Few enough that an application which arrives meanwhile hardly waits for the caller's work on them. */
const BATCH_ROWS = 40;

/**
 * In the list's order, with nothing held open between batches, so a slow reader holds up no writer.
 * The numbers are fixed first: a search runs once, and a rating given meanwhile moves no row.
 */
export async function* inBatches<Kind extends SubmissionKind>(
  { store: { readOnly }, records }: Services,
  kind: Kind,
  filters: Filters,
  selection: Omit<Selection, 'filters'> = {},
) {
  const all = await records.numbers(readOnly, kind, { ...selection, filters });
  for (const ids of groupsOf(all, BATCH_ROWS)) {
    const rows = await records.list(readOnly, kind, { filters: { ids } });
    await giveWay();
    if (rows.length > 0) yield rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
  }
}
