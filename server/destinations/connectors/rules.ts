import { rulesSchema, type Moment, type Rules } from '../../contract/destinations/rules.ts';
import { withTables, type Db } from '../../store/store.ts';
import type { Topic } from '../topics.ts';
import type { Connector } from './connector.ts';
import type { ConnectorTables } from './tables.ts';

/** An ATS needs its jobs chosen first, so until then nobody goes there unasked. */
export async function readRules(db: Db, { name, takes }: Connector): Promise<Rules> {
  const row = await withTables<ConnectorTables>(db)
    .selectFrom('connector_rules')
    .select('rules')
    .where('connector', '=', name)
    .executeTakeFirst();
  if (row) return rulesSchema.parse(JSON.parse(row.rules));
  return { when: takes === 'message' ? 'arrival' : 'by-hand', ties: [] };
}

export async function writeRules(db: Db<ConnectorTables>, { name }: Connector, chosen: Rules) {
  const rules = JSON.stringify(chosen);
  await db
    .insertInto('connector_rules')
    .values({ connector: name, rules })
    .onConflict((conflict) => conflict.column('connector').doUpdateSet({ rules }))
    .execute();
}

/** Someone who is invited or hired at once has skipped the shortlist, not missed it. */
const CHOSEN_STATUSES = ['shortlisted', 'interview', 'hired'];

export function momentOf(topic: Topic): Moment | undefined {
  if (topic.type === 'application.cv_added') return undefined;
  if (topic.type === 'screening.finished') {
    return topic.nextStep === 'book-interview' ? 'passing' : undefined;
  }
  if (topic.type === 'application.status_changed') {
    return CHOSEN_STATUSES.includes(topic.status) ? 'shortlist' : undefined;
  }
  return 'arrival';
}
