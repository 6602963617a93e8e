import { expressionBuilder, sql, type Expression, type SqlBool } from 'kysely';
import { DECIDED_STATUSES, type ScreeningState } from '../contract/follow-up/screening.ts';
import { MAX_LISTED } from '../contract/follow-up/staff-operations.ts';
import type { Application } from '../records/model.ts';
import { RECORD, type Selection } from '../records/selection.ts';
import type { CoreTables } from '../store/store.ts';
import { findObstacles } from './calls/obstacles.ts';
import type { Context } from './context.ts';
import { currentNote, parseReasons } from './screening-view.ts';
import { needsRelease, type Screening } from './screening.ts';
import type { ScreeningTables } from './tables.ts';

const is = expressionBuilder<CoreTables & ScreeningTables>();
const screenings = is.selectFrom('screenings').select('submission_key');
const UNDER_WAY: ScreeningState[] = ['queued', 'calling', 'deciding'];

export const inState = (...states: ScreeningState[]) =>
  is(RECORD.key, 'in', screenings.where('state', 'in', states));

const isLeftToPerson = is(
  RECORD.key,
  'in',
  screenings
    .where('state', 'in', ['finished', 'not-called'])
    .where((row) => row('next_step', '=', 'person-reviews').or('note', 'is not', null)),
);

const hasCallJob = is.exists(
  is
    .selectFrom('jobs')
    .select('id')
    .where('submission_key', '=', RECORD.key)
    .where('type', 'like', 'call-%')
    .where('state', 'in', ['pending', 'held']),
);

const ownScreening = is.selectFrom('screenings').where('submission_key', '=', RECORD.key);
const needBegan = sql<string>`coalesce(${ownScreening.select('changed_at')}, ${RECORD.receivedAt})`;

const laterStatus = is
  .selectFrom('timeline')
  .select('at')
  .where('submission_key', '=', RECORD.key)
  .where('type', '=', 'status-changed')
  .where('at', '>=', needBegan);

/** A status that was given earlier, such as a shortlisting at the fair, does not answer the need. */
const isUnattended = is(RECORD.status, '=', 'new').or(
  is(RECORD.status, 'not in', DECIDED_STATUSES).and(is.not(is.exists(laterStatus))),
);

/** The most pressing first. No application fits two. */
function selections({ calling, lookups }: Context, uncallable: Application[]): Selection[] {
  const asksForErasure = is(RECORD.key, 'in', lookups.asksForErasure());
  const others = (...conditions: Expression<SqlBool>[]) => ({
    where: is.and([...conditions, is.not(asksForErasure)]),
  });
  const ids = uncallable.map(({ id }) => sql.lit(id));
  const isStalled = inState(...UNDER_WAY).and(calling ? is.not(hasCallJob) : is.lit(true));
  const hasNoScreening = is.not(is.exists(ownScreening.select('state')));
  return [
    { where: asksForErasure, isOldestFirst: true },
    others(inState('unknown')),
    others(isLeftToPerson, isUnattended),
    others(isStalled, isUnattended),
    ...(ids.length > 0 ? [others(is(RECORD.id, 'in', ids), isUnattended)] : []),
    // While calling is off, every application is a person's, and the inbox is their list.
    ...(calling ? [others(hasNoScreening, isUnattended)] : []),
  ];
}

function whyListed(application: Application, screening?: Screening, obstacle?: string): string {
  if (application.erasureRequestedAt) return 'The applicant asks for erasure.';
  if (!screening) {
    return application.callConsent
      ? 'Calling was not set up when this arrived.'
      : 'The applicant did not agree to a call, and expects a person to be in touch.';
  }
  if (UNDER_WAY.includes(screening.state)) return 'The screening was cut off, and will not go on.';
  return currentNote(screening, obstacle) ?? parseReasons(screening.reasons).join(' ');
}

async function explain(context: Context, applications: Application[]) {
  if (applications.length === 0) return [];
  const { db } = context.store;
  const keys = applications.map(({ key }) => key);
  const rows = db.selectFrom('screenings').selectAll().where('submission_key', 'in', keys);
  const byKey = new Map((await rows.execute()).map((row) => [row.submission_key, row]));
  const held = applications.filter(({ key }) => needsRelease(byKey.get(key)));
  const obstacles = await findObstacles(context, db, held);
  return applications.map((application) => ({
    application,
    why: whyListed(application, byKey.get(application.key), obstacles.get(application.key)),
  }));
}

/** Everyone whom no call or email will take further. `uncallable` await release in vain. */
export async function needingPerson(context: Context, uncallable: Application[]) {
  const { store, records } = context;
  const listed: Application[] = [];
  let total = 0;
  for (const selection of selections(context, uncallable)) {
    const count = await records.count(store.db, 'application', selection);
    const limit = Math.min(count, MAX_LISTED - listed.length);
    total += count;
    if (limit > 0) {
      listed.push(...(await records.list(store.db, 'application', { ...selection, limit })));
    }
  }
  return { total, items: await explain(context, listed) };
}
