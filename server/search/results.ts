import { sql, type SqlBool } from 'kysely';
import { MAX_TOTAL } from '../contract/desk/inbox.ts';
import { mapGivingWay } from '../give-way.ts';
import type { Lookups } from '../lookups.ts';
import { RECORD, type Filters } from '../records/selection.ts';
import type { Services } from '../services.ts';
import { matchingLine } from './matching-line.ts';
import { parseQuery } from './parse-query.ts';
import { READ_CV_JOB, READ_SLOWLY_JOB } from './read-cv-jobs.ts';
import type { SearchTables } from './tables.ts';
import { textsOf } from './texts.ts';

/** Among the applications that the other filters leave. Both halves start from a short index. */
function countUnsearched(
  { store: { readOnly: db }, records }: Services<SearchTables>,
  filters: Filters,
) {
  const current = db.selectFrom('cvs').select('submission_key').where('is_current', '=', 1);
  const unreadable = db.selectFrom('cv_texts').select('cv_id').where('problem', 'is not', null);
  const queued = db
    .selectFrom('jobs')
    .select('submission_key')
    .where('state', '=', 'pending')
    .where('type', 'in', [READ_CV_JOB, READ_SLOWLY_JOB]);
  const keys = current
    .where('id', 'in', unreadable)
    .unionAll(
      current
        .where('submission_key', 'in', queued)
        .where(sql<SqlBool>`not exists (select 1 from cv_texts where cv_id = cvs.id)`),
    );
  return records.count(db, 'application', {
    filters: { ...filters, q: undefined },
    where: sql<SqlBool>`${RECORD.key} in ${keys}`,
    limit: MAX_TOTAL,
  });
}

export function explainSearch(services: Services<SearchTables>): Lookups['explainSearch'] {
  return async (kind, filters, found) => {
    if (!filters.q) return { ofPage: {}, ofRecord: () => ({}) };
    const clauses = parseQuery(filters.q, services.settings.DEFAULT_COUNTRY);
    const texts = await textsOf(services.store.readOnly, found);
    const matches = new Map(
      await mapGivingWay(found, ({ key }) => {
        const own = texts.filter((text) => text.key === key);
        return [key, matchingLine(own, clauses)] as const;
      }),
    );
    return {
      ofPage:
        kind === 'application' ? { unsearchedCvs: await countUnsearched(services, filters) } : {},
      ofRecord: ({ key }) => ({ match: matches.get(key) ?? null }),
    };
  };
}
