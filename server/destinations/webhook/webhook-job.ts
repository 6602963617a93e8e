import type { JobHandler } from '../../jobs/job.ts';
import type { Context } from '../../follow-up/context.ts';
import { submissionJob } from '../../follow-up/jobs.ts';
import { unlessErased } from '../../follow-up/records.ts';
import { stableId } from '../../follow-up/tokens.ts';
import { eventData } from './event-data.ts';
import { postEvent, type Receiver } from './post.ts';
import { identityOf, topicSchema, webhookLabel } from './topics.ts';

export function webhookJob(context: Context, receiver: Receiver): JobHandler {
  return submissionJob(context, {
    label: webhookLabel,
    concurrency: 4,
    async run(key, { payload }) {
      const topic = topicSchema.parse(payload);
      const data = await eventData(context, key, topic);
      if (!data) return;
      const id = `msg_${stableId(key, identityOf(topic))}`;
      await postEvent(receiver, id, { type: topic.type, timestamp: topic.at, data }, context.now());
      await unlessErased(context, key, ({ note }) =>
        note('webhook-delivered', `${webhookLabel(topic)} was delivered.`),
      );
    },
  });
}
