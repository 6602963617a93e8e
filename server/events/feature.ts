import * as z from 'zod/mini';
import { defineFeature } from '../feature.ts';
import { heldCvRoutes } from './late-cvs/held-cv-routes.ts';
import { cvLinkRoutes } from './late-cvs/link-routes.ts';
import { eventRoutes } from './event-routes.ts';
import { noteRoute } from './notes/note-route.ts';
import { takeRatingFromNote } from './notes/store-note.ts';
import { recordArrival } from './tablets/record-arrival.ts';
import { tabletRoutes } from './tablets/tablet-routes.ts';
import { tabletFromToken } from './tablets/tokens.ts';
import { keepErased, unmatchedRoutes } from './unmatched.ts';

export const events = defineFeature({
  settings: z.object({}),
  create: (services) => ({
    routes: [
      ...eventRoutes(services),
      ...tabletRoutes(services),
      noteRoute(services),
      ...cvLinkRoutes(services),
      ...heldCvRoutes(services),
      ...unmatchedRoutes(services),
    ],
    tabletFromToken: (token) => tabletFromToken(services.store.db, token),
    hooks: {
      async stored(trx, submission) {
        await recordArrival(services, trx, submission);
        await takeRatingFromNote(trx, submission);
      },
      erasing: keepErased,
    },
  }),
});
