import type { Feature } from '../feature.ts';
import type { JobKind } from '../jobs/job-kind.ts';
import { withheld, type Job, type JobHandler } from '../jobs/job.ts';
import { cvsOf } from '../records/cvs.ts';
import type { RecordEvents } from '../records/events.ts';
import { unlessErased, type Locked } from '../records/locked.ts';
import type { Application, Message } from '../records/model.ts';
import { recordJob } from '../records/record-job.ts';
import { findSubmission } from '../records/submissions.ts';
import type { Services } from '../services.ts';
import { stableId } from '../tokens.ts';
import { queueTopic } from './queue-topic.ts';
import { identityOf, kindOf, topicSchema, type Topic } from './topics.ts';

/** How many deliveries to one destination an instance makes at once. */
export const LANES = 4;

/** Another system that is told of records. Queueing, retries and the timeline are done for it. */
export interface Destination extends Pick<JobKind, 'isShown'> {
  /** Its job's type. It is stored, so it never changes. */
  name: string;
  /** What staff call it, as when the desk shows that it is failing. */
  title: string;
  /** What staff call one delivery. */
  label: (topic: Topic) => string;
  /** Whether it is told of this. Unless said, it is told of everything. */
  wants?: (locked: Locked, topic: Topic) => Promise<boolean>;
  /** Missing while it is not set up. It may run again for one delivery, and throws `JobFailure`. */
  deliver?: (delivery: Delivery) => Promise<'delivered' | 'obsolete' | { runAgainAt: Date }>;
}

export interface Delivery {
  /** The same for every try, and after a restore. */
  id: string;
  topic: Topic;
  /** As it is now, rather than as it was when the topic arose. */
  record: Application | Message;
  job: Job;
}

function jobKindOf({ name, title, label, isShown }: Destination): JobKind {
  const service = { id: name, name: title };
  return { label: (payload) => label(topicSchema.parse(payload)), service, isShown };
}

function handlerFor(services: Services, destination: Destination): JobHandler {
  const { store, records } = services;
  const { name, label, deliver } = destination;
  return recordJob(services, {
    label: jobKindOf(destination).label,
    concurrency: LANES,
    isAutomatic: true,
    async run(key, job) {
      const topic = topicSchema.parse(job.payload);
      const record = await records.find(store.db, kindOf(topic), key);
      if (!record) return undefined;
      const objection = objectionTo(record, topic);
      if (objection) throw withheld(objection);
      const result = await deliver?.({ id: stableId(key, identityOf(topic)), topic, record, job });
      if (result === 'obsolete') {
        throw withheld('what it tells of has been discarded or has changed since.');
      }
      if (result !== 'delivered') return result;
      await unlessErased(services, key, ({ note }) =>
        note(`${name}-delivered`, `${label(topic)} was delivered.`),
      );
      return undefined;
    },
  });
}

/** The part of a feature that feeds its destinations. */
export function feed(services: Services, ...destinations: Destination[]): Feature {
  const { jobs, now } = services;
  const jobKinds = Object.fromEntries(destinations.map((one) => [one.name, jobKindOf(one)]));
  const fed = destinations.filter(({ deliver }) => deliver);
  if (fed.length === 0) return { jobKinds };

  const at = () => now().toISOString();
  async function queue(locked: Locked, topic: Topic) {
    for (const { name, wants } of fed) {
      if (!wants || (await wants(locked, topic))) await queueTopic(services, locked, name, topic);
    }
  }

  return {
    jobKinds,
    pageData: () => ({ services: { destinations: true } }),
    jobs: Object.fromEntries(fed.map((one) => [one.name, handlerFor(services, one)])),
    on: {
      received: (locked, { kind }) => queue(locked, { type: `${kind}.received`, at: at() }),
      async cvAdded(locked, cv) {
        // A CV that comes with its application, or ahead of it, is announced with it.
        if (cv.isWithForm || !(await findSubmission(locked.trx, locked.key))) return;
        const isChosen = cv.isCurrent && (await cvsOf(locked.trx, locked.key)).length > 1;
        if (!isChosen && !isLaterCv(cv)) return;
        await queue(locked, { type: 'application.cv_added', at: at(), cvId: cv.id, isChosen });
      },
      screened: (locked, { nextStep }) =>
        queue(locked, { type: 'screening.finished', at: at(), nextStep }),
      async statusChanged(locked, { kind, status }) {
        if (kind === 'message') return;
        await queue(locked, { type: 'application.status_changed', at: at(), status });
      },
      // What waits is run at once, so that it reads as withheld and not as delayed.
      async erasureRequested({ trx, key }) {
        const waiting = await trx
          .selectFrom('jobs')
          .select(['id', 'type', 'state'])
          .where('submission_key', '=', key)
          .execute();
        for (const { id, type, state } of waiting) {
          if (type in jobKinds && state === 'pending') await jobs.retry(trx, id);
        }
      },
    },
  };
}

export function objectionTo(record: Application | Message, topic: Topic): string | undefined {
  if (record.kind === 'message') return undefined;
  if (record.erasureRequestedAt) return 'the applicant asked for erasure.';
  const isReplaced =
    topic.type === 'application.cv_added' && topic.isChosen && topic.cvId !== record.cv?.id;
  return isReplaced ? 'another CV has been chosen since.' : undefined;
}

/** A second upload by a kiosk's QR code may be the next person's, so it stays in the desk. */
const isLaterCv = ({ origin, isCurrent }: RecordEvents['cvAdded']) =>
  origin === 'applicant-link' || (origin === 'kiosk-link' && isCurrent);
