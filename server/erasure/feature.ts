import * as z from 'zod/mini';
import { defineFeature } from '../define-feature.ts';
import { clearFault } from '../jobs/faults.ts';
import { startRecurring } from '../jobs/recurring.ts';
import { counted } from '../records/audit.ts';
import { wholeNumberSetting } from '../setting-types.ts';
import { ERASE_JOB, eraseHandler, resumeErasures } from './erase-job.ts';
import { carryErasures } from './restore.ts';
import { CLOCK_FAULT, RETENTION_JOB, retentionHandler } from './retention.ts';
import { erasureRoutes } from './routes.ts';
import { queueScrub, SCRUB_JOB, scrubHandler } from './scrub-job.ts';

export const erasure = defineFeature({
  // 0 is off, as it is for the rate limit. It must never mean "erase at once".
  settings: z.object({ RETENTION_DAYS: z._default(wholeNumberSetting(0, 36_500), 0) }),
  create: (services, { RETENTION_DAYS: days }) => ({
    routes: erasureRoutes(services, days || null),
    on: {
      erased: (locked) => queueScrub(services, locked),
      changed: (locked) => queueScrub(services, locked),
    },
    restore: [{ what: 'erasures', carry: (both) => carryErasures(services, both) }],
    jobs: {
      [ERASE_JOB]: eraseHandler(services),
      [SCRUB_JOB]: scrubHandler(services),
      ...(days > 0 && { [RETENTION_JOB]: retentionHandler(services, days) }),
    },
    pageData: () => (days > 0 ? { services: { retentionDays: days } } : {}),
    async start() {
      await resumeErasures(services);
      if (days === 0) return clearFault(services.store.db, CLOCK_FAULT);
      // Due at every start, since the period may have been shortened.
      await startRecurring(services.store.db, services.jobs, RETENTION_JOB);
      return [`Applications and messages are erased ${counted(days, 'day')} after they arrive.`];
    },
  }),
});
