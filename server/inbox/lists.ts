import { MAX_TOTAL } from '../contract/desk/inbox.ts';
import type { Application, Message, RecordsByKind } from '../records/model.ts';
import { placeOf } from '../contract/desk/inbox-filters.ts';
import { presentApplication, presentMessage } from '../records/present.ts';
import type { Filters } from '../records/selection.ts';
import type { Services } from '../services.ts';
import type { SubmissionKind } from '../store/tables/records.ts';

const listed = ({ status, sameEmailCount }: Application | Message) => ({ status, sameEmailCount });

export const toApplicationItem = (application: Application) => ({
  ...presentApplication(application),
  ...listed(application),
  needsPerson: application.needsPerson,
  rating: application.rating,
});

export const toMessageItem = (message: Message) => ({
  ...presentMessage(message),
  ...listed(message),
});

export async function countMatches(
  { store, records }: Services,
  kind: SubmissionKind,
  filters: Filters,
) {
  const count = await records.count(store.readOnly, kind, { filters, limit: MAX_TOTAL + 1 });
  return { total: Math.min(count, MAX_TOTAL), totalIsExact: count <= MAX_TOTAL };
}

export async function readPage<Kind extends SubmissionKind, Item>(
  services: Services,
  kind: Kind,
  { limit, cursor, ...filters }: Filters & { limit: number; cursor?: number },
  toItem: (record: RecordsByKind[Kind]) => Item,
) {
  const selection = { filters, before: cursor, limit: limit + 1 };
  const found = await services.records.list(services.store.readOnly, kind, selection);
  const page = found.slice(0, limit);
  const last = page.at(-1);
  const next = last && found.length > limit ? String(placeOf(last, filters.sort)) : null;
  const count =
    cursor || next
      ? await countMatches(services, kind, filters)
      : { total: page.length, totalIsExact: true };
  const search = await services.lookups.explainSearch(kind, filters, page);
  const items = page.map((record) => ({ ...toItem(record), ...search.ofRecord(record) }));
  return { items, ...count, ...search.ofPage, next };
}
