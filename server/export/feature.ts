import { defineFeature } from '../define-feature.ts';
import { exportRoutes } from './routes.ts';

export const exporting = defineFeature({
  create: (services) => ({ routes: exportRoutes(services) }),
});
