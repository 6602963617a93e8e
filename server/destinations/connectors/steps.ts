import type { Selectable, Updateable } from 'kysely';
import { withheld, type Job } from '../../jobs/job.ts';
import { unlessErased } from '../../records/locked.ts';
import type { Application, Message } from '../../records/model.ts';
import type { Services } from '../../services.ts';
import { withTables, type Db } from '../../store/store.ts';
import { hashOf } from '../../tokens.ts';
import { Refusal } from './call.ts';
import type { ConnectorTables } from './tables.ts';

export type Handover = Selectable<ConnectorTables['handovers']>;

interface Remote {
  id: string | number;
  /** Their page there. */
  url?: string | null;
}

interface Done {
  id: string;
  /** It was made in this run, so nothing can be under it yet. */
  isNew: boolean;
}

/**
 * Makes one thing there, once. No provider takes an idempotency key, so unless its id is recorded
 * it is looked for first. That covers a lost reply, a crash, a restore, and a person they know.
 */
export type Step = (
  name: string,
  ways: { under?: Done; find: () => Promise<Remote | undefined>; create: () => Promise<Remote> },
) => Promise<Done>;

export const stepsOf = ({ steps }: Pick<Handover, 'steps'>) =>
  JSON.parse(steps) as Record<string, string | null | undefined>;

export const findHandover = (db: Db, connector: string, key: string) =>
  withTables<ConnectorTables>(db)
    .selectFrom('handovers')
    .selectAll()
    .where('submission_key', '=', key)
    .where('connector', '=', connector)
    .executeTakeFirst();

export async function leaseOf(db: Db, job: Job) {
  const row = db.selectFrom('jobs').select('lease').where('id', '=', job.id);
  return (await row.executeTakeFirst())?.lease ?? null;
}

/** Undefined while another job is at this person: both would look, find nobody, and create them. */
export function claimPerson(
  services: Services<ConnectorTables>,
  connector: string,
  { key, emailNormalised }: Application | Message,
  job: Job,
): Promise<Handover | undefined> {
  const person = hashOf(`${connector}:${emailNormalised}`);
  return unlessErased(services, key, async ({ trx }) => {
    await services.store.lock(trx, person);
    const rival = await trx
      .selectFrom('handovers')
      .innerJoin('jobs', 'jobs.id', 'handovers.job_id')
      .select('jobs.id')
      .where('person', '=', person)
      .whereRef('jobs.lease', '=', 'handovers.lease')
      .executeTakeFirst();
    if (rival) return undefined;
    const claim = { person, job_id: job.id, lease: await leaseOf(trx, job) };
    return trx
      .insertInto('handovers')
      .values({ ...claim, submission_key: key, connector, steps: '{}' })
      .onConflict((conflict) =>
        conflict.columns(['submission_key', 'connector']).doUpdateSet(claim),
      )
      .returningAll()
      .executeTakeFirst();
  });
}

export function recordSteps(services: Services<ConnectorTables>, handover: Handover) {
  const { submission_key: key, connector } = handover;
  const steps = stepsOf(handover);

  async function save(changes: Updateable<ConnectorTables['handovers']> = {}) {
    const isSaved = await unlessErased(services, key, ({ trx }) =>
      trx
        .updateTable('handovers')
        .set({ steps: JSON.stringify(steps), ...changes })
        .where('submission_key', '=', key)
        .where('connector', '=', connector)
        .execute(),
    );
    if (!isSaved) throw withheld('it has been erased.');
  }

  /** It is on record before it leaves, so that an erasure meanwhile can say where it went. */
  async function attempt(name: string, create: () => Promise<Remote>) {
    const before = steps[name];
    steps[name] = null;
    await save();
    try {
      return await create();
    } catch (error) {
      if (error instanceof Refusal) {
        steps[name] = before;
        await save();
      }
      throw error;
    }
  }

  const step: Step = async (name, { under, find, create }) => {
    const known = steps[name];
    if (known) return { id: known, isNew: false };
    const found = under?.isNew ? undefined : await find();
    const { id, url } = found ?? (await attempt(name, create));
    steps[name] = String(id);
    await save(url?.startsWith('https://') ? { url } : {});
    return { id: String(id), isNew: !found };
  };

  const finish = () => save({ sent_at: handover.sent_at ?? services.now().toISOString() });
  return { step, finish };
}
