import { expressionBuilder, sql, type Expression, type SqlBool } from 'kysely';
import { DECIDED_STATUSES } from '../contract/follow-up/screening.ts';
import { after, DAY } from '../contract/time.ts';
import { RECORD, type Columns, type Filters } from '../records/selection.ts';
import type { CoreTables } from '../store/store.ts';
import { STOPPED } from './calls/dial-rules.ts';
import type { Context } from './context.ts';
import type { ScreeningTables } from './tables.ts';

const is = expressionBuilder<CoreTables & ScreeningTables>();
const row = expressionBuilder<ScreeningTables, 'screenings'>();
const own = is.selectFrom('screenings').where('submission_key', '=', RECORD.key);
const has = (condition: Expression<SqlBool>) => is.exists(own.select('state').where(condition));
const DAYS_TO_WRITE = 3;

const hasCallJob = is.exists(
  is
    .selectFrom('jobs')
    .select('id')
    .where('submission_key', '=', RECORD.key)
    .where('type', 'like', 'call-%')
    .where('state', 'in', ['pending', 'held']),
);

const needBegan = sql<string>`coalesce(${own.select('changed_at')}, ${RECORD.receivedAt})`;

const laterStatus = is
  .selectFrom('timeline')
  .select('at')
  .where('submission_key', '=', RECORD.key)
  .where('type', '=', 'status-changed')
  .where('at', '>=', needBegan);

const isUndecided = is(RECORD.status, 'not in', DECIDED_STATUSES);

/** A status that was given earlier, such as a shortlisting at the fair, does not answer the need. */
const isUnattended = is(RECORD.status, '=', 'new').or(
  isUndecided.and(is.not(is.exists(laterStatus))),
);

const isLeftToPerson = row('state', 'in', ['finished', 'not-called', 'writing']).and(
  row('next_step', '=', 'person-reviews').or('note', 'is not', null),
);

/** Every way to need a person, with what the desk says of it. The most pressing is first. */
export function needs({ calling, lookups, now }: Context) {
  // A stop can be lifted on another application, so only the past is certain.
  const wasStopped = 'Not called, because calls to this number were stopped at the time.';
  const note = sql<string>`replace(coalesce(${own.select('note')}, ''), ${sql.lit(STOPPED)}, ${sql.lit(wasStopped)})`;
  const isUnderWay = has(row('state', 'in', ['queued', 'calling', 'deciding']));
  const goesOn = calling ? hasCallJob : hasCallJob.and(has(row('state', '=', 'deciding')));
  const tooLongAgo = after(now(), -DAYS_TO_WRITE * DAY).toISOString();
  const unattended = (where: Expression<SqlBool>) => is.and([where, isUnattended]);
  return [
    {
      where: is(RECORD.key, 'in', lookups.asksForErasure()),
      why: sql.lit('The applicant asks for erasure.'),
    },
    { where: has(row('state', '=', 'unknown')), why: note },
    { where: unattended(has(isLeftToPerson)), why: note },
    {
      where: unattended(isUnderWay.and(is.not(goesOn))),
      why: sql.lit('The screening was cut off, and will not go on.'),
    },
    {
      where: unattended(has(row('state', '=', 'writing').and('changed_at', '<', tooLongAgo))),
      why: sql.lit(`The written questions have had no answer for ${DAYS_TO_WRITE} days.`),
    },
    // These are from 0.1.0, which listed them only while calling was on.
    {
      where: calling ? unattended(is.not(is.exists(own.select('state')))) : sql.lit(false),
      why: sql.lit('This application was not screened, so a person must be in touch.'),
    },
  ];
}

export const isAwaitingRelease = has(row('state', '=', 'awaiting-release')).and(isUndecided);

export const screeningColumns = (context: Context): Columns => ({
  outcome: own.select('next_step'),
  outcomeReasons: own.select('reasons'),
  // Other features' lookups are not there yet when this one is created.
  get need() {
    const cases = needs(context).map(({ where, why }) => sql`when ${where} then ${why}`);
    return sql`(case ${sql.join(cases, sql` `)} end)`;
  },
});

export function screeningCondition(context: Context, { outcome, queue }: Filters) {
  const conditions = [
    outcome && has(row('next_step', '=', outcome)),
    queue === 'awaiting-release' && isAwaitingRelease,
    queue === 'needs-person' && is.or(needs(context).map(({ where }) => where)),
  ].filter((condition) => typeof condition === 'object');
  return conditions.length > 0 ? is.and(conditions) : undefined;
}
