import { expressionBuilder } from 'kysely';
import { MAX_LISTED, type Overview } from '../contract/follow-up/staff-operations.ts';
import type { Application } from '../records/model.ts';
import type { Selection } from '../records/selection.ts';
import type { Context } from './context.ts';
import { isAwaitingRelease, needs } from './selection.ts';

const is = expressionBuilder();

const who = ({ id, reference, name }: Application) => ({ applicationId: id, reference, name });

async function listInTurn({ store: { db }, records }: Context, selections: Selection[]) {
  const listed: Application[] = [];
  let total = 0;
  for (const selection of selections) {
    const count = await records.count(db, 'application', selection);
    const limit = Math.min(count, MAX_LISTED - listed.length);
    total += count;
    if (limit > 0) listed.push(...(await records.list(db, 'application', { ...selection, limit })));
  }
  return { total, listed };
}

/** The inbox's two queues as the overview lists them, with the most pressing first. */
export async function workQueues(
  context: Context,
): Promise<Pick<Overview, 'awaitingRelease' | 'needingPerson'>> {
  const held = await listInTurn(context, [{ where: isAwaitingRelease, isOldestFirst: true }]);
  const ways = needs(context).map(({ where }) => where);
  const needing = await listInTurn(
    context,
    ways.map((where, index) => ({
      where: is.and([where, ...ways.slice(0, index).map((earlier) => is.not(earlier))]),
      isOldestFirst: index === 0,
    })),
  );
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
