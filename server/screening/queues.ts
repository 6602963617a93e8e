import { expressionBuilder, type Expression, type SqlBool } from 'kysely';
import { DECIDED_STATUSES, type ScreeningState } from '../contract/follow-up/screening.ts';
import { MAX_LISTED, type Overview } from '../contract/follow-up/staff-operations.ts';
import type { Application } from '../records/model.ts';
import { RECORD } from '../records/selection.ts';
import type { Db } from '../store/store.ts';
import type { Context } from './context.ts';
import { parseReasons } from './screening-view.ts';
import { findScreening } from './screening.ts';
import type { ScreeningTables } from './tables.ts';

const is = expressionBuilder<ScreeningTables>();
const screenings = is.selectFrom('screenings').select('submission_key');
const inState = (state: ScreeningState) =>
  is(RECORD.key, 'in', screenings.where('state', '=', state));

const who = ({ id, reference, name }: Application) => ({ applicationId: id, reference, name });

async function queue(
  { store, records }: Context,
  where: Expression<SqlBool>,
  isOldestFirst = false,
) {
  return {
    total: await records.count(store.db, 'application', { where }),
    items: await records.list(store.db, 'application', { where, isOldestFirst, limit: MAX_LISTED }),
  };
}

export async function awaitingRelease(context: Context): Promise<Overview['awaitingRelease']> {
  const where = inState('awaiting-release').and(RECORD.status, 'not in', DECIDED_STATUSES);
  const { total, items } = await queue(context, where, true);
  return {
    total,
    items: items.map((application) => ({
      ...who(application),
      receivedAt: application.receivedAt,
      eventName: application.event?.name ?? null,
      source: application.source === 'kiosk' ? 'kiosk' : 'poster',
    })),
  };
}

async function whyListed(db: Db<ScreeningTables>, { key, erasureRequestedAt }: Application) {
  if (erasureRequestedAt) return 'The applicant asks for erasure.';
  const screening = await findScreening(db, key);
  return screening?.note ?? parseReasons(screening?.reasons ?? null).join(' ');
}

/** A screening leaves this list when its application is given a status, or its doubt is resolved. */
export async function needingPerson(context: Context): Promise<Overview['needingPerson']> {
  const asksForErasure = is(RECORD.key, 'in', context.lookups.asksForErasure());
  const leftToPerson = screenings
    .where('state', 'in', ['finished', 'not-called'])
    .where((row) => row('next_step', '=', 'person-reviews').or('note', 'is not', null));
  const isLeft = is(RECORD.key, 'in', leftToPerson).and(RECORD.status, '=', 'new');
  const parts = [
    await queue(context, asksForErasure, true),
    await queue(context, inState('unknown').and(is.not(asksForErasure))),
    await queue(context, isLeft.and(is.not(asksForErasure))),
  ];
  const listed = parts.flatMap(({ items }) => items).slice(0, MAX_LISTED);
  return {
    total: parts.reduce((sum, { total }) => sum + total, 0),
    items: await Promise.all(
      listed.map(async (application) => ({
        ...who(application),
        why: await whyListed(context.store.db, application),
      })),
    ),
  };
}
