import { defineFeature } from '../define-feature.ts';
import { inboxRoutes } from './routes.ts';

export const inbox = defineFeature({
  create: (services) => ({ routes: inboxRoutes(services) }),
});
