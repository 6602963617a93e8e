import { tiedJob } from '../../contract/destinations/rules.ts';
import { after, SECOND } from '../../contract/time.ts';
import { mailAddress } from '../../contract/typed-text.ts';
import { JobFailure, withheld } from '../../jobs/job.ts';
import type { Locked } from '../../records/locked.ts';
import type { Application } from '../../records/model.ts';
import type { Services } from '../../services.ts';
import { objectionTo, type Delivery, type Destination } from '../destination.ts';
import { kindOf, type Topic } from '../topics.ts';
import { createCall, type Manners } from './call.ts';
import type { Connector } from './connector.ts';
import { cvFileOf, noteOn } from './contents.ts';
import { progressOf } from './progress.ts';
import { momentOf, readRules } from './rules.ts';
import { claimPerson, findHandover, leaseOf, recordSteps, stepsOf } from './steps.ts';
import type { ConnectorTables } from './tables.ts';

export const UNTIED = 'Choose a job under Settings';

export function toDestination(
  services: Services<ConnectorTables>,
  connector: Connector,
): Destination {
  const { store, records, now } = services;
  const { name, title, takes, api } = connector;

  async function wants(locked: Locked, topic: Topic): Promise<boolean> {
    if (kindOf(topic) !== takes) return false;
    const rules = await readRules(locked.trx, connector);
    const isCv = topic.type === 'application.cv_added';
    if (!isCv && momentOf(topic) !== rules.when) return false;
    if (takes === 'message') return true;

    const { opening, cv } = await records.application(locked);
    const isUnderWay = (await progressOf(locked.trx, connector, locked.key)).state !== 'not-sent';
    if (isCv) return isUnderWay && topic.cvId === cv?.id;
    return !isUnderWay && tiedJob(rules, opening?.openingId) !== null;
  }

  async function jobIdFor({ key, opening }: Application): Promise<string> {
    const job = tiedJob(await readRules(store.db, connector), opening?.openingId);
    if (job) return job.id;
    const handover = await findHandover(store.db, name, key);
    // They are under a job already, and what follows goes there.
    if (handover && stepsOf(handover).application) return '';
    const what = opening ? `“${opening.title}”` : 'the general application';
    if (job === null) throw withheld(`${what} is set not to go to ${title}.`);
    // It is not final, so that the desk shows it on every page until the owner has chosen.
    throw new JobFailure(`${UNTIED} for ${what}.`);
  }

  async function deliver(manners: Manners, { record, topic, job }: Delivery) {
    const jobId = record.kind === 'application' ? await jobIdFor(record) : '';
    const handover = await claimPerson(services, name, record, job);
    if (!handover) return { runAgainAt: after(now(), SECOND) };

    /** A request can wait long for its turn, and the person may ask for erasure meanwhile. */
    async function guard() {
      const current = await records.find(store.db, takes, record.key);
      const objection = current ? objectionTo(current, topic) : 'it has been erased.';
      if (objection) throw withheld(objection);
      if ((await leaseOf(store.db, job)) !== handover?.lease) {
        throw new JobFailure('Another instance has taken this over.');
      }
    }

    const { step, finish } = recordSteps(services, handover);
    const call = createCall(services, { name, title, api: manners, signal: job.signal, guard });
    const shared = { step, call, email: mailAddress(record.email), note: noteOn(services, record) };
    if (connector.takes === 'application' && record.kind === 'application') {
      await connector.api?.send({ ...shared, record, jobId, cv: cvFileOf(services, record) });
    } else if (connector.takes === 'message' && record.kind === 'message') {
      await connector.api?.send({ ...shared, record });
    }
    await finish();
    return 'delivered' as const;
  }

  return {
    name,
    title,
    label: ({ type }) => `The ${type === 'application.cv_added' ? 'later CV' : takes} for ${title}`,
    // The record has a card for these.
    isShown: () => false,
    wants,
    deliver: api && ((delivery) => deliver(api, delivery)),
  };
}
