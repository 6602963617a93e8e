import { sql } from 'kysely';
import { RATING_STEP, type Sort } from '../contract/desk/inbox-filters.ts';

/** A record's place in a list: no two share one, and the list runs from the highest down. */
export const placeColumn = (sort?: Sort) =>
  sort === 'rating'
    ? sql<number>`(coalesce(record.rating, 0) * ${sql.lit(RATING_STEP)} + record.id)`
    : sql<number>`record.id`;

export const placeOf = (record: { id: number; rating?: number | null }, sort?: Sort) =>
  record.id + (sort === 'rating' ? (record.rating ?? 0) * RATING_STEP : 0);
