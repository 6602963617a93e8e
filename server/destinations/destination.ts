import type { Feature } from '../feature.ts';
import type { RecordEvents } from '../records/events.ts';
import { unlessErased, type Locked } from '../records/locked.ts';
import type { Application, Message } from '../records/model.ts';
import { addJob, recordJob } from '../records/record-job.ts';
import { findSubmission } from '../records/submissions.ts';
import type { Services } from '../services.ts';
import { stableId } from '../tokens.ts';
import { identityOf, topicSchema, type Topic } from './topics.ts';

/** Another system that is told of records. Queueing, retries and the timeline are done for it. */
export interface Destination {
  /** Its job's type. It is stored, so it never changes. */
  name: string;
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
  const { store, records, now } = services;
  const label = (payload: unknown) => destination.label(topicSchema.parse(payload));
  const jobKinds = { [name]: { label } };
  if (!deliver) return { jobKinds };

  const at = () => now().toISOString();
  const queue = (locked: Locked, topic: Topic) =>
    addJob(services, locked, name, { payload: topic, once: identityOf(topic) });

  const handler = recordJob(services, {
    label,
    concurrency: 4,
    async run(key, { payload }) {
      const topic = topicSchema.parse(payload);
      const kind = topic.type === 'message.received' ? 'message' : 'application';
      const record = await records.find(store.db, kind, key);
      const id = stableId(key, identityOf(topic));
      if (!record || (await deliver({ id, topic, record })) === 'obsolete') return;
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
        if (!isLaterCv(cv) || !(await findSubmission(locked.trx, locked.key))) return;
        await queue(locked, { type: 'application.cv_added', at: at(), cvId: cv.id });
      },
      screened: (locked, { nextStep }) =>
        queue(locked, { type: 'screening.finished', at: at(), nextStep }),
    },
  };
}

/** A second upload by a kiosk's QR code may be the next person's, so it stays in the desk. */
const isLaterCv = ({ origin, isCurrent }: RecordEvents['cvAdded']) =>
  origin === 'applicant-link' || (origin === 'kiosk-link' && isCurrent);
