import { expressionBuilder, sql, type Expression, type SqlBool } from 'kysely';
import { MAX_LISTED, type Overview } from '../contract/follow-up/staff-operations.ts';
import { inBatches } from '../records/batches.ts';
import type { Application } from '../records/model.ts';
import { RECORD } from '../records/selection.ts';
import type { Context } from './context.ts';
import { asksForErasure, isAwaitingRelease, isUnscreened, needs } from './selection.ts';

const is = expressionBuilder();

const who = ({ id, reference, name }: Application) => ({ applicationId: id, reference, name });

/** One part of a queue. */
interface Part {
  count: () => Promise<number>;
  /** The condition for at least its first `limit` records. */
  first: (limit: number) => Expression<SqlBool>;
  isOldestFirst: boolean;
}

const ofRecords = (context: Context, where: Expression<SqlBool>, isOldestFirst = false): Part => ({
  count: () => context.records.count(context.store.readOnly, 'application', { where }),
  first: () => where,
  isOldestFirst,
});

/** Counted and cut among the screenings alone, so that a long queue costs little more than a short one. */
function ofScreenings({ store }: Context, where: Expression<SqlBool>, isOldestFirst = false): Part {
  const all = store.readOnly.selectFrom('screenings').where(where);
  const counted = all.select(({ fn }) => fn.countAll<number>().as('count'));
  const keys = all.select('submission_key').orderBy('changed_at', isOldestFirst ? 'asc' : 'desc');
  return {
    count: async () => (await counted.executeTakeFirstOrThrow()).count,
    first: (limit) => is(RECORD.key, 'in', keys.limit(limit)),
    isOldestFirst,
  };
}

async function listInTurn(context: Context, parts: Part[]) {
  const listed: Application[] = [];
  let total = 0;
  for (const { count, first, isOldestFirst } of parts) {
    const size = await count();
    const limit = Math.min(size, MAX_LISTED - listed.length);
    total += size;
    if (limit === 0) continue;
    const selection = { where: first(limit), limit, isOldestFirst };
    for await (const rows of inBatches(context, 'application', {}, selection)) listed.push(...rows);
  }
  return { total, listed };
}

/** Each application is in the first part that it fits. */
function partsOfNeed(context: Context): Part[] {
  const asks = asksForErasure(context);
  const doesNotAsk = is(sql.ref('submission_key'), 'not in', context.lookups.asksForErasure());
  const ways = needs(context).map(({ where }) => where);
  const isNot = (where: Expression<SqlBool>) => sql<SqlBool>`(${where}) is not true`;
  return [
    ofRecords(context, asks, true),
    ...ways.map((where, index) =>
      ofScreenings(context, is.and([where, ...ways.slice(0, index).map(isNot), doesNotAsk])),
    ),
    ...(context.calling ? [ofRecords(context, isUnscreened.and(is.not(asks)))] : []),
  ];
}

/** The inbox's two queues as the overview lists them, with the most pressing first. */
export async function workQueues(
  context: Context,
): Promise<Pick<Overview, 'awaitingRelease' | 'needingPerson'>> {
  const held = await listInTurn(context, [ofScreenings(context, isAwaitingRelease, true)]);
  const needing = await listInTurn(context, partsOfNeed(context));
  return {
    awaitingRelease: {
      total: held.total,
      items: held.listed.map((application) => ({
        ...who(application),
        receivedAt: application.receivedAt,
        eventName: application.event?.name ?? null,
        source: application.source === 'kiosk' ? 'kiosk' : 'poster',
      })),
    },
    needingPerson: {
      total: needing.total,
      items: needing.listed.map((one) => ({ ...who(one), why: one.needsPerson ?? '' })),
    },
  };
}
