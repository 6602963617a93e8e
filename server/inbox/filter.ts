import { expressionBuilder, type Expression, type SqlBool } from 'kysely';
import type { ApplicationFilters, MessageFilters } from '../contract/desk/inbox-filters.ts';
import type { Services } from '../services.ts';
import type { Tables } from '../store/tables/all.ts';
import { matchesSearch } from '../search/condition.ts';

export type InboxTable = 'applications' | 'messages';
export type Filters = ApplicationFilters | MessageFilters;

/** The condition for a query on `table`, under that name, so that a list and its export agree. */
export function matchesFilters(
  services: Services,
  table: InboxTable,
  { q, status, event, email, ids, from, to }: Filters,
): Expression<SqlBool> {
  const is = expressionBuilder<Tables, InboxTable>();
  const conditions = [
    q && matchesSearch(services, table, q),
    status && is(`${table}.status`, '=', status),
    event && is(`${table}.event_id`, '=', event),
    email && is(`${table}.email_normalised`, '=', email),
    ids && is(`${table}.id`, 'in', ids),
    from && is(`${table}.received_at`, '>=', from),
    to && is(`${table}.received_at`, '<=', to),
  ];
  return is.and(conditions.filter((condition) => typeof condition === 'object'));
}
