import { defineFeature } from '../define-feature.ts';
import { counted } from '../records/audit.ts';
import { backupCommand } from './backup-command.ts';
import { countHeldJobs, heldJobRoutes } from './held-jobs.ts';
import { restoreCommand } from './restore-command.ts';

export const backup = defineFeature({
  commands: [backupCommand, restoreCommand],
  create: (services) => ({
    routes: heldJobRoutes(services),
    async start() {
      const held = await countHeldJobs(services.store.db);
      if (held === 0) return [];
      return [`A restore held ${counted(held, 'outbound job')}. The owner decides in the desk.`];
    },
  }),
});
