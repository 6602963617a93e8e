import { groupsOf } from '../../contract/groups-of.ts';
import type { Application } from '../../records/model.ts';
import type { Db } from '../../store/store.ts';
import type { Context } from '../context.ts';
import type { ScreeningTables } from '../tables.ts';
import { hoursFor, nextOpening } from './calling-window.ts';
import { loadApplicantFacts } from './dial-facts.ts';
import { judgeApplicant, NO_DAYTIME } from './dial-rules.ts';

/** A query takes only so many parameters. */
const BATCH_SIZE = 500;

/** Why each of these would not be called if it were released, by key. The others are left out. */
export async function findObstacles(
  { calling, now }: Context,
  db: Db<ScreeningTables>,
  applications: Application[],
): Promise<Map<string, string>> {
  if (!calling) return new Map(applications.map(({ key }) => [key, 'Calling is turned off.']));
  const obstacles = new Map<string, string>();
  // A fair's applicants share a few sets of hours, and searching one for an opening is slow.
  const hasOpening = new Map<string, boolean>();
  for (const batch of groupsOf(applications, BATCH_SIZE)) {
    const factsOf = await loadApplicantFacts(db, batch, now());
    for (const application of batch) {
      const judged = judgeApplicant(factsOf(application), calling.countries);
      if (!judged.ok) {
        obstacles.set(application.key, judged.why);
        continue;
      }
      const hours = hoursFor({ ...application, ...judged });
      const name = JSON.stringify(hours);
      if (!hasOpening.has(name)) hasOpening.set(name, nextOpening(hours, now()) !== null);
      if (!hasOpening.get(name)) obstacles.set(application.key, NO_DAYTIME);
    }
  }
  return obstacles;
}

export const findObstacle = async (
  context: Context,
  db: Db<ScreeningTables>,
  application: Application,
) => (await findObstacles(context, db, [application])).get(application.key);
