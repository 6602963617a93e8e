import { after, DAY } from '../contract/time.ts';
import type { Services } from '../services.ts';
import type { Form } from './hold.ts';
import type { SourceTables } from './tables.ts';

/** Most sources send one form. That one is kept in memory alone, and costs the database nothing. */
export function createRecentSources({ store: { db }, now }: Services<SourceTables>) {
  const seen = new Map<string, { at: string; first?: Form }>();
  const dayAgo = () => after(now(), -DAY).toISOString();
  return {
    /** Undefined for a source's first form of the day. With its second, the first is handed over. */
    note(source: string, key: string): { first?: Form } | undefined {
      const earlier = seen.get(source);
      const at = now().toISOString();
      const isRepeat = earlier !== undefined && earlier.at > dayAgo();
      seen.set(source, isRepeat ? { at } : { at, first: { key, at } });
      return isRepeat ? { first: earlier.first } : undefined;
    },

    isCounted: (source: string) => seen.has(source) && !seen.get(source)?.first,

    /** Forgets what is a day old, and learns of those counted elsewhere or before a restart. */
    async refresh() {
      const before = dayAgo();
      for (const [source, { at }] of seen) if (at <= before) seen.delete(source);
      await db.deleteFrom('source_forms').where('at', '<=', before).execute();
      const counted = await db
        .selectFrom('source_forms')
        .select(({ fn }) => ['source', fn.max<string>('at').as('at')])
        .groupBy('source')
        .execute();
      for (const { source, at } of counted) if (!seen.has(source)) seen.set(source, { at });
    },
  };
}
