import type { Context } from 'koa';
import { submitApplication, submitMessage } from '../contract/intake-operations.ts';
import { IDEMPOTENCY_HEADER } from '../contract/paths.ts';
import { defineFeature } from '../define-feature.ts';
import { withCvUpload } from '../http/cv-upload.ts';
import { idempotencyKey } from '../http/idempotency-key.ts';
import { countedAs, perMinuteLimit } from '../http/rate-limit.ts';
import { readJson } from '../http/request-body.ts';
import { receiptFor } from '../records/submissions.ts';
import { acceptApplication } from './accept-application.ts';
import { acceptMessage } from './accept-message.ts';
import type { Accepted, Arrival } from './store-once.ts';

export const intake = defineFeature({
  create(services) {
    const limit = perMinuteLimit(
      services.settings.RATE_LIMIT_PER_MINUTE,
      'Too many submissions from this address. Please try again in a minute.',
    );

    // These routes read their own bodies, because a known key is answered even with a bad one.
    const receive = (accept: (ctx: Context, arrival: Arrival) => Promise<Accepted>) =>
      async function handle(ctx: Context) {
        const sender = await services.callers.sender(ctx);
        await limit(countedAs(ctx, sender));
        const key = idempotencyKey(ctx);
        const { submission, isNew } = await accept(ctx, { key, sender });
        ctx.status = isNew ? 201 : 200;
        // A sender compares the key with its own, and some systems write UUIDs in capitals.
        const sentInCapitals = ctx.get(IDEMPOTENCY_HEADER).includes(key.toUpperCase());
        // The link is added here alone, so that `key-reused`, which a bare key earns, lacks it.
        const hasLink = await services.lookups.hasScreeningLink(key);
        return {
          ...receiptFor(submission),
          key: sentInCapitals ? key.toUpperCase() : key,
          ...(hasLink && { screeningUrl: await services.lookups.screeningLink(submission) }),
        };
      };

    return {
      routes: [
        {
          operation: submitApplication,
          handle: receive((ctx, arrival) =>
            withCvUpload(ctx, (upload) => acceptApplication(services, arrival, upload)),
          ),
        },
        {
          operation: submitMessage,
          handle: receive(async (ctx, arrival) =>
            acceptMessage(services, arrival, await readJson(ctx)),
          ),
        },
      ],
    };
  },
});
