import { DECIDED_STATUSES } from '../contract/follow-up/screening.ts';
import { MAX_LISTED, type Overview } from '../contract/follow-up/staff-operations.ts';
import type { Application } from '../records/model.ts';
import { RECORD } from '../records/selection.ts';
import { findObstacles } from './calls/obstacles.ts';
import type { Context } from './context.ts';
import { inState, needingPerson } from './needing-person.ts';

const who = ({ id, reference, name }: Application) => ({ applicationId: id, reference, name });

/** The desk's two lists. A held call that could never be placed is a person's, not one to release. */
export async function workQueues(
  context: Context,
): Promise<Pick<Overview, 'awaitingRelease' | 'needingPerson'>> {
  const { db } = context.store;
  const where = inState('awaiting-release').and(RECORD.status, 'not in', DECIDED_STATUSES);
  const held = await context.records.list(db, 'application', { where, isOldestFirst: true });
  const obstacles = await findObstacles(context, db, held);
  const callable = held.filter(({ key }) => !obstacles.has(key));
  const uncallable = held.filter(({ key }) => obstacles.has(key));
  const { total, items } = await needingPerson(context, uncallable);
  return {
    awaitingRelease: {
      total: callable.length,
      items: callable.slice(0, MAX_LISTED).map((application) => ({
        ...who(application),
        receivedAt: application.receivedAt,
        eventName: application.event?.name ?? null,
        source: application.source === 'kiosk' ? 'kiosk' : 'poster',
      })),
    },
    needingPerson: {
      total,
      items: items.map(({ application, why }) => ({ ...who(application), why })),
    },
  };
}
