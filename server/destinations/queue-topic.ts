import type { Locked } from '../records/locked.ts';
import { addJob } from '../records/record-job.ts';
import type { Services } from '../services.ts';
import { identityOf, topicSchema, type Topic } from './topics.ts';

/** Queues a topic unless it is the last of its type, so a return to an earlier one is told too. */
export async function queueTopic(services: Services, locked: Locked, type: string, topic: Topic) {
  const jobs = await locked.trx
    .selectFrom('jobs')
    .select('payload')
    .where('submission_key', '=', locked.key)
    .where('type', '=', type)
    .orderBy('id')
    .execute();
  const told = jobs
    .map(({ payload }) => topicSchema.parse(JSON.parse(payload)))
    .filter((earlier) => earlier.type === topic.type)
    .map((earlier) => identityOf({ ...earlier, isRepeat: false }));
  if (told.at(-1) === identityOf(topic)) return;
  const payload = told.includes(identityOf(topic)) ? { ...topic, isRepeat: true } : topic;
  await addJob(services, locked, type, { payload, once: identityOf(payload) });
}
