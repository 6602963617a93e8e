import { defineFeature } from '../define-feature.ts';
import { discloseJobs } from './job-views.ts';
import { followUpRoutes } from './routes.ts';

/** The desk's one view of calls, emails and destinations. It has no tables of its own. */
export const followUp = defineFeature({
  create: (services) => ({
    routes: followUpRoutes(services),
    discloses: (db, { record }) => discloseJobs(services, db, record.key),
    start() {
      const { lookups, settings, publicUrl } = services;
      if (settings.PUBLIC_URL || !(lookups.emailSetup ?? lookups.webhookSetup)) return [];
      return [`PUBLIC_URL is not set, so links in emails and webhooks lead to ${publicUrl()}.`];
    },
  }),
});
