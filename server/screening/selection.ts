import { expressionBuilder, sql, type Expression, type SqlBool } from 'kysely';
import { after, DAY } from '../contract/time.ts';
import { inBurst } from '../records/burst-hold.ts';
import { RECORD, type Ago, type Columns, type Filters } from '../records/selection.ts';
import type { CoreTables } from '../store/store.ts';
import { STOPPED } from './calls/dial-rules.ts';
import type { Context } from './context.ts';
import type { ScreeningTables } from './tables.ts';

const is = expressionBuilder<CoreTables & ScreeningTables>();
const row = expressionBuilder<CoreTables & ScreeningTables, 'screenings'>();
const own = is.selectFrom('screenings').where('submission_key', '=', RECORD.key);
const DAYS_TO_WRITE = 3;

const hasCallJob = row.exists(
  row
    .selectFrom('jobs')
    .select('id')
    .whereRef('jobs.submission_key', '=', 'screenings.submission_key')
    // SQLite plans a statement again at every run if a pattern in it is a parameter.
    .where('type', 'like', sql.lit('call-%'))
    .where('jobs.state', 'in', ['pending', 'held', 'parked']),
);

const isUndecided = row('is_decided', '=', 0);

/** A status that was given earlier, such as a shortlisting at the fair, does not answer the need. */
const isUnattended = isUndecided.and('attended_at', '<', row.ref('changed_at'));

const isLeftToPerson = row('state', 'in', ['finished', 'not-called', 'writing']).and(
  row('next_step', '=', 'person-reviews').or('note', 'is not', null),
);

/** Of a screening. */
export const isAwaitingRelease = row('state', '=', 'awaiting-release').and(isUndecided);

/** The ways in which a screening needs a person, with what the desk says of each. The most pressing is first. */
export function needs({ calling, now }: Context, ago?: Ago) {
  // A stop can be lifted on another application, so only the past is certain.
  const wasStopped = 'Not called, because calls to this number were stopped at the time.';
  const note = sql<string>`replace(coalesce(note, ''), ${sql.lit(STOPPED)}, ${sql.lit(wasStopped)})`;
  const isUnderWay = row('state', 'in', ['queued', 'calling', 'deciding']);
  const goesOn = calling ? hasCallJob : hasCallJob.and(row('state', '=', 'deciding'));
  const tooLongAgo = ago?.(DAYS_TO_WRITE * DAY) ?? after(now(), -DAYS_TO_WRITE * DAY).toISOString();
  return [
    { where: row('state', '=', 'unknown'), why: note },
    { where: isUnattended.and(isLeftToPerson), why: note },
    {
      where: isUnattended.and(isUnderWay).and(is.not(goesOn)),
      why: sql.lit('The screening was cut off, and will not go on.'),
    },
    {
      where: isUnattended
        .and('state', '=', 'writing')
        .and('changed_at', '<', tooLongAgo)
        .and(is.not(inBurst(row.ref('screenings.submission_key')))),
      why: sql.lit(`The written questions have had no answer for ${DAYS_TO_WRITE} days.`),
    },
  ];
}

/** Of a record. It is more pressing than any need of a screening. */
export const asksForErasure = ({ lookups }: Context) =>
  is(RECORD.key, 'in', lookups.asksForErasure());

/** The upgrade from 0.1.0 noted the last number that has no screening, so no later one is looked at. */
const lastUnscreened = is
  .selectFrom('follow_up_settings')
  .select(sql<number>`cast(value as integer)`.as('number'))
  .where('name', '=', 'last-unscreened');

/** Of a record from 0.1.0, which listed these only while calling was on. */
export const isUnscreened = is(RECORD.status, '=', 'new')
  .and(is(RECORD.id, '<=', lastUnscreened))
  .and(is.not(is.exists(own.select('state'))));

export const screeningColumns = (context: Context): Columns => ({
  outcome: own.select('next_step'),
  outcomeReasons: own.select('reasons'),
  need(ago) {
    const cases = needs(context, ago).map(({ where, why }) => sql`when ${where} then ${why}`);
    return sql`(case
      when ${asksForErasure(context)} then 'The applicant asks for erasure.'
      when ${context.calling ? isUnscreened : sql.lit(false)}
        then 'This application was not screened, so a person must be in touch.'
      else ${own.select(sql`case ${sql.join(cases, sql` `)} end`.as('why'))} end)`;
  },
});

/** A queue is short beside all that has been dealt with, so its records are found from its index. */
const isQueued = (where: Expression<SqlBool>) =>
  is(RECORD.key, 'in', is.selectFrom('screenings').select('submission_key').where(where));

const needsPerson = (context: Context) =>
  is.or([
    asksForErasure(context),
    ...needs(context).map(({ where }) => isQueued(where)),
    ...(context.calling ? [isUnscreened] : []),
  ]);

export function screeningCondition(context: Context, { outcome, queue }: Filters) {
  const conditions = [
    outcome && is.exists(own.select('state').where('next_step', '=', outcome)),
    queue === 'awaiting-release' && isQueued(isAwaitingRelease),
    queue === 'needs-person' && needsPerson(context),
  ].filter((condition) => typeof condition === 'object');
  return conditions.length > 0 ? is.and(conditions) : undefined;
}
