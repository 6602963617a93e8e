import type { Context } from 'koa';
import { CV_REQUIRED_MESSAGE } from '../../contract/cv/check-cv.ts';
import { checkCvLink, uploadLinkedCv } from '../../contract/events/cv-link.ts';
import { referenceFor } from '../../contract/reference.ts';
import { invalidFields } from '../../http/api-error.ts';
import { refuseCv, withCvUpload } from '../../http/cv-upload.ts';
import { addressOf, perMinuteLimit } from '../../http/rate-limit.ts';
import { route, type Route } from '../../http/route.ts';
import { findSubmission, isErased } from '../../records/submissions.ts';
import type { Services } from '../../services.ts';
import type { EventTables } from '../tables.ts';
import { storeLinkedCv } from './store-linked-cv.ts';
import { verifyLink } from './verify-link.ts';

export function cvLinkRoutes(services: Services<EventTables>): Route[] {
  const { db } = services.store;
  const limit = perMinuteLimit(
    services.settings.RATE_LIMIT_PER_MINUTE,
    'Too many uploads from this address. Please try again in a minute.',
  );
  const limited = { before: (ctx: Context) => limit(addressOf(ctx)) };

  return [
    route(
      checkCvLink,
      async ({ ctx }) => {
        const { key } = await verifyLink(db, ctx.params.link);
        return {
          reference: referenceFor(key),
          isErased: isErased(await findSubmission(db, key)) || undefined,
        };
      },
      limited,
    ),

    route(
      uploadLinkedCv,
      async ({ ctx }) => {
        const link = await verifyLink(db, ctx.params.link);
        const stored = await withCvUpload(ctx, ({ cv }) => {
          if (!cv) throw invalidFields({ cv: CV_REQUIRED_MESSAGE });
          return cv.open((judged) => {
            if (!judged.ok) throw refuseCv(judged);
            return storeLinkedCv(services, link, judged.cv);
          });
        });
        return { reference: referenceFor(link.key), ...stored };
      },
      limited,
    ),
  ];
}
