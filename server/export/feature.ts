import * as z from 'zod/mini';
import { defineFeature } from '../feature.ts';
import { exportRoutes } from './routes.ts';

export const exporting = defineFeature({
  settings: z.object({}),
  create: (services) => ({ routes: exportRoutes(services) }),
});
