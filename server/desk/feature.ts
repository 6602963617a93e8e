import * as z from 'zod/mini';
import { defineFeature } from '../feature.ts';
import { inboxRoutes } from './inbox/routes.ts';

export const desk = defineFeature({
  settings: z.object({}),
  create: (ground) => ({ routes: inboxRoutes(ground) }),
});
