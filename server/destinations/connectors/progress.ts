import type { HandoverView } from '../../contract/destinations/operations.ts';
import { WEBHOOK } from '../../contract/follow-up/service-health.ts';
import { groupsOf } from '../../contract/groups-of.ts';
import { isWithheld } from '../../jobs/job.ts';
import { withTables, type Db } from '../../store/store.ts';
import type { Connector } from './connector.ts';
import { findHandover, stepsOf } from './steps.ts';
import type { ConnectorTables } from './tables.ts';

type Progress = Omit<HandoverView, 'name' | 'title' | 'canSend'>;

/** How far a record has come. Each job takes all the steps that are left, so the last one tells. */
export async function progressOf(db: Db, { name }: Connector, key: string): Promise<Progress> {
  const handover = await findHandover(db, name, key);
  const jobs = await db.selectFrom('jobs').selectAll().where('submission_key', '=', key).execute();
  const [job] = jobs.filter(({ type }) => type === name).toSorted((a, b) => b.id - a.id);
  const sentAt = handover?.sent_at ?? null;
  const settled = {
    state: sentAt ? 'sent' : 'not-sent',
    isThere: Boolean(handover && stepsOf(handover).person),
    url: handover?.url ?? null,
    problem: null,
    at: sentAt,
    jobId: null,
  } as const;
  if (!job || job.state === 'done') return settled;

  const { id: jobId, state, last_error: problem, attempts, lease } = job;
  if (state === 'failed' && isWithheld(problem)) return { ...settled, problem, jobId };
  if (state === 'parked') return { ...settled, state: 'waiting', jobId, at: null };
  if (state !== 'pending') return { ...settled, state, problem, jobId, at: null };
  return problem && attempts > 0 && !lease
    ? { ...settled, state: 'retrying', problem, jobId, at: job.run_at }
    : { ...settled, state: 'waiting', jobId, at: null };
}

const KEYS_AT_ONCE = 500;

/** A step whose reply was lost counts, and so does a connector that has been turned off since. */
export async function sentTo(db: Db, connectors: Connector[], keys: string[]): Promise<string[]> {
  const names = new Set<string>();
  for (const some of groupsOf(keys, KEYS_AT_ONCE)) {
    const handovers = withTables<ConnectorTables>(db)
      .selectFrom('handovers')
      .select(['connector', 'steps']);
    for (const { connector, steps } of await handovers
      .where('submission_key', 'in', some)
      .execute()) {
      if (steps !== '{}') names.add(connector);
    }
    const jobs = db.selectFrom('jobs').select(['type', 'state']);
    for (const { type, state } of await jobs.where('submission_key', 'in', some).execute()) {
      if (type === WEBHOOK.id && state === 'done') names.add(type);
    }
  }
  return [...connectors, { name: WEBHOOK.id, title: 'your webhook' }].flatMap(({ name, title }) =>
    names.has(name) ? title : [],
  );
}
