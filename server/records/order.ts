import { sql, type RawBuilder } from 'kysely';
import { RATING_STEP, type Sort } from '../contract/desk/inbox-filters.ts';

/** A record's place in a list: no two share one, and the list runs from the highest down. An index holds the one by rating. */
export const placeColumn = (sort?: Sort, number: RawBuilder<number> = sql`record.id`) =>
  sort === 'rating'
    ? sql<number>`(coalesce(record.rating, 0) * ${sql.lit(RATING_STEP)} + record.id)`
    : number;
