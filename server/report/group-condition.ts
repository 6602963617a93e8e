import { expressionBuilder, sql, type Expression, type SqlBool } from 'kysely';
import { after, HOUR } from '../contract/time.ts';
import { featureColumn, RECORD } from '../records/selection.ts';
import { statusSummary } from '../records/update.ts';
import type { Services } from '../services.ts';
import type { CoreTables } from '../store/store.ts';
import { EARLIEST_PLAUSIBLE } from './history.ts';

const is = expressionBuilder<CoreTables>();

const isHired = is(RECORD.status, '=', 'hired');

const wasInterviewed = is.exists(
  is
    .selectFrom('timeline')
    .select('id')
    .where('submission_key', '=', RECORD.key)
    .where('summary', '=', statusSummary('interview')),
);

const appliedAt = sql<string>`case
  when ${RECORD.capturedAt} > ${EARLIEST_PLAUSIBLE} and ${RECORD.capturedAt} < ${RECORD.receivedAt}
  then ${RECORD.capturedAt} else ${RECORD.receivedAt} end`;

/** The applications that `tally` counts for one bar, so that the bar can lead to its people. */
export function groupCondition({ features }: Services, group: string): Expression<SqlBool> {
  const outcome = featureColumn(features, 'outcome');
  const isOnSite = is(RECORD.tabletId, 'is', null);
  const named = new Map<string, Expression<SqlBool>>([
    ['screened', is(outcome, 'is not', null)],
    ['passed', is(outcome, '=', 'book-interview')],
    ['interviewed', isHired.or(wasInterviewed)],
    ['hired', isHired],
    ['kiosk', is.not(isOnSite)],
    ['poster', isOnSite.and(RECORD.eventId, 'is not', null)],
    ['site', isOnSite.and(RECORD.eventId, 'is', null)],
  ]);
  return (
    named.get(group) ??
    is.between(appliedAt, after(group, 0).toISOString(), after(group, HOUR - 1).toISOString())
  );
}
