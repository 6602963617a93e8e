import type { Feature } from '../feature.ts';
import { withheld } from '../jobs/job.ts';
import { cvsOf } from '../records/cvs.ts';
import type { RecordEvents } from '../records/events.ts';
import { unlessErased, type Locked } from '../records/locked.ts';
import type { Application, Message } from '../records/model.ts';
import { recordJob } from '../records/record-job.ts';
import { findSubmission } from '../records/submissions.ts';
import type { Services } from '../services.ts';
import { stableId } from '../tokens.ts';
import { queueTopic } from './queue-topic.ts';
import { identityOf, topicSchema, type Topic } from './topics.ts';

/** Another system that is told of records. Queueing, retries and the timeline are done for it. */
export interface Destination {
  /** Its job's type. It is stored, so it never changes. */
  name: string;
  /** What staff call it, as when the desk shows that it is failing. */
  title: string;
  /** What staff call one delivery. */
  label: (topic: Topic) => string;
  /** Missing while it is not set up. It may run again for one delivery, and throws `JobFailure`. */
  deliver?: (delivery: Delivery) => Promise<'delivered' | 'obsolete'>;
}

export interface Delivery {
  /** The same for every try, and after a restore. */
  id: string;
  topic: Topic;
  /** As it is now, rather than as it was when the topic arose. */
  record: Application | Message;
}

/** The part of a feature that feeds a destination. */
export function feed(services: Services, { name, deliver, ...destination }: Destination): Feature {
  const { store, records, jobs, now } = services;
  const label = (payload: unknown) => destination.label(topicSchema.parse(payload));
  const jobKinds = { [name]: { label, service: { id: name, name: destination.title } } };
  if (!deliver) return { jobKinds };

  const at = () => now().toISOString();
  const queue = (locked: Locked, topic: Topic) => queueTopic(services, locked, name, topic);

  const handler = recordJob(services, {
    label,
    concurrency: 4,
    async run(key, { payload }) {
      const topic = topicSchema.parse(payload);
      const kind = topic.type === 'message.received' ? 'message' : 'application';
      const record = await records.find(store.db, kind, key);
      const id = stableId(key, identityOf(topic));
      if (!record) return;
      const objection = objectionTo(record, topic);
      if (objection) throw withheld(objection);
      if ((await deliver({ id, topic, record })) === 'obsolete') {
        throw withheld('what it tells of has been discarded or has changed since.');
      }
      await unlessErased(services, key, ({ note }) =>
        note(`${name}-delivered`, `${label(topic)} was delivered.`),
      );
    },
  });

  return {
    jobKinds,
    jobs: { [name]: handler },
    on: {
      received: (locked, { kind }) => queue(locked, { type: `${kind}.received`, at: at() }),
      async cvAdded(locked, cv) {
        // A CV that is ahead of its application is announced with it.
        if (!(await findSubmission(locked.trx, locked.key))) return;
        const isChosen = cv.isCurrent && (await cvsOf(locked.trx, locked.key)).length > 1;
        if (!isChosen && !isLaterCv(cv)) return;
        await queue(locked, { type: 'application.cv_added', at: at(), cvId: cv.id, isChosen });
      },
      screened: (locked, { nextStep }) =>
        queue(locked, { type: 'screening.finished', at: at(), nextStep }),
      // What waits is run at once, so that it reads as withheld and not as delayed.
      async erasureRequested({ trx, key }) {
        const waiting = await trx
          .selectFrom('jobs')
          .select(['id', 'type', 'state'])
          .where('submission_key', '=', key)
          .execute();
        for (const { id, type, state } of waiting) {
          if (type === name && state === 'pending') await jobs.retry(trx, id);
        }
      },
    },
  };
}

function objectionTo(record: Application | Message, topic: Topic): string | undefined {
  if (record.kind === 'message') return undefined;
  if (record.erasureRequestedAt) return 'the applicant asked for erasure.';
  const isReplaced =
    topic.type === 'application.cv_added' && topic.isChosen && topic.cvId !== record.cv?.id;
  return isReplaced ? 'another CV has been chosen since.' : undefined;
}

/** A second upload by a kiosk's QR code may be the next person's, so it stays in the desk. */
const isLaterCv = ({ origin, isCurrent }: RecordEvents['cvAdded']) =>
  origin === 'applicant-link' || (origin === 'kiosk-link' && isCurrent);
