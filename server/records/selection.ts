import { expressionBuilder, sql, type Expression, type SqlBool } from 'kysely';
import type { ApplicationFilters } from '../contract/desk/inbox-filters.ts';
import type { NextStep } from '../contract/follow-up/screening.ts';
import type { RecordTables } from '../store/tables/records.ts';
import { answerCondition } from './answer-condition.ts';
import { placeColumn } from './order.ts';

export type Filters = Omit<ApplicationFilters, 'status'> & { status?: string };

/** The record that a query is looking at, for a feature's column or condition to refer to. */
export const RECORD = {
  id: sql.ref<number>('record.id'),
  key: sql.ref<string>('record.key'),
  status: sql.ref<string>('record.status'),
  eventId: sql.ref<number>('record.event_id'),
  openingId: sql.ref<number>('record.opening_id'),
  tabletId: sql.ref<string>('record.tablet_id'),
  capturedAt: sql.ref<string>('record.captured_at'),
  receivedAt: sql.ref<string>('record.received_at'),
};

/** What features add to a record. */
export interface FeatureColumns {
  eventName: string | null;
  eventZone: string | null;
  tabletName: string | null;
  openingTitle: string | null;
  erasureRequestedAt: string | null;
  outcome: NextStep | null;
  /** A JSON array of sentences. */
  outcomeReasons: string | null;
  /** Why it needs a person, if it does. Empty when the outcome's reasons say why. */
  need: string | null;
}

/** The ones that a message has too. */
export const SHARED_COLUMNS = ['eventName', 'eventZone', 'tabletName'];

/** The time so long before a query runs. It can be passed to the query, but not looked at. */
export type Ago = (ms: number) => string;

/** Each is a subquery of one value, on the feature's own tables. A query may be built once and kept. */
export type Columns = Partial<
  Record<keyof FeatureColumns, Expression<unknown> | ((ago: Ago) => Expression<unknown>)>
>;

/** Another feature's column, for a condition to refer to. */
export const featureColumn = (features: { columns?: Columns }[], name: keyof FeatureColumns) =>
  sql<string | null>`${features.find(({ columns }) => columns?.[name])?.columns?.[name]}`;

/** Undefined when the filters ask nothing of this feature. */
export type FilterCondition = (filters: Filters) => Expression<SqlBool> | undefined;

/** Search's part: a query for the numbers, as `id`, that the filters leave. Never inside a transaction. */
export type Finder = (filters: Filters) => Promise<Expression<unknown> | undefined>;

/** Which records: those that meet every part. */
export interface Selection {
  filters?: Filters;
  where?: Expression<SqlBool>;
  /** Only places below this one: see `placeOf`. Unless the filters sort, a place is the number. */
  before?: number;
  limit?: number;
  isOldestFirst?: boolean;
}

/** The condition for a table named `record`. Lists and exports share it, so they agree. */
export function conditionFor(
  { filters = {}, where, before }: Selection,
  features: { condition?: FilterCondition }[],
  place = placeColumn(filters.sort),
): Expression<SqlBool> {
  const { status, opening, event, email, ids, from, to, minRating } = filters;
  const is = expressionBuilder<{ record: RecordTables['messages'] }, 'record'>();
  const conditions = [
    ...features.map((feature) => feature.condition?.(filters)),
    where,
    before !== undefined && is(place, '<', sql<number>`cast(${before} as bigint)`),
    status && is('record.status', '=', status),
    opening && is(RECORD.openingId, '=', opening),
    minRating && is(sql.ref<number>('record.rating'), '>=', minRating),
    answerCondition(filters),
    event && is('record.event_id', '=', event),
    email && is('record.email_normalised', '=', email),
    ids && (ids.length > 0 ? is('record.id', 'in', ids) : is.lit(false)),
    from && is('record.received_at', '>=', from),
    to && is('record.received_at', '<=', to),
  ];
  return is.and(conditions.filter((condition) => typeof condition === 'object'));
}
