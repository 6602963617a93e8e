import { randomUUID } from 'node:crypto';
import { WEBHOOK } from '../../contract/follow-up/service-health.ts';
import { testWebhook } from '../../contract/follow-up/staff-operations.ts';
import { defineFeature } from '../../define-feature.ts';
import { ApiError } from '../../http/api-error.ts';
import { route, type Route } from '../../http/route.ts';
import { JobFailure } from '../../jobs/job.ts';
import type { Services } from '../../services.ts';
import { feed, type Destination } from '../destination.ts';
import { subjectOf } from '../topics.ts';
import { linkedCvRoute } from './cv-links.ts';
import { eventData } from './event-data.ts';
import { postEvent, type Receiver } from './post.ts';
import { webhookSettingsSchema } from './settings.ts';

function testRoute({ now }: Services, receiver: Receiver | null): Route {
  return route(testWebhook, async () => {
    if (!receiver) throw new ApiError('conflict', 'Set WEBHOOK_URL and WEBHOOK_SECRET first.');
    const event = { type: 'webhook.test', timestamp: now().toISOString(), data: {} };
    try {
      await postEvent(receiver, `msg_${randomUUID()}`, event, now());
      return { isDelivered: true, message: 'The receiver accepted the test event.' };
    } catch (error) {
      if (!(error instanceof JobFailure)) throw error;
      return { isDelivered: false, message: error.message };
    }
  });
}

function deliverTo(services: Services, receiver: Receiver): Destination['deliver'] {
  return async ({ id, topic, record }) => {
    const data = await eventData(services, record, topic);
    if (!data) return 'obsolete';
    const event = { type: topic.type, timestamp: topic.at, data };
    await postEvent(receiver, `msg_${id}`, event, services.now());
    return 'delivered';
  };
}

export const webhook = defineFeature({
  settings: webhookSettingsSchema,
  create(services, { WEBHOOK_URL: url, WEBHOOK_SECRET: secret }) {
    const receiver = url && secret ? { url, secret } : null;
    // The rest of the address is often a secret.
    const host = receiver && new URL(receiver.url).host;
    return {
      ...feed(services, {
        name: WEBHOOK.id,
        title: WEBHOOK.name,
        label: (topic) => `The webhook for ${subjectOf(topic)}`,
        deliver: receiver ? deliverTo(services, receiver) : undefined,
      }),
      routes: [linkedCvRoute(services), testRoute(services, receiver)],
      provides: host ? { webhookSetup: () => ({ host }) } : {},
      start: () => (host ? [`  ATS    on, posting to ${host}`] : []),
    };
  },
});
