import * as z from 'zod/mini';
import { defineFeature } from '../feature.ts';
import { makeFirstRunLink } from './links.ts';
import { resetCommand } from './reset-command.ts';
import { sessionRoutes } from './session-routes.ts';
import { signedInUser } from './sessions.ts';
import { teamRoutes } from './team-routes.ts';
import { toUser } from './users.ts';
import { inboxRoutes } from '../inbox/routes.ts';

export const desk = defineFeature({
  settings: z.object({}),
  commands: [resetCommand],
  create: (services) => ({
    routes: [...sessionRoutes(services), ...teamRoutes(services), ...inboxRoutes(services)],
    async staffFromSession(ctx) {
      const user = await signedInUser(services, ctx);
      return user ? toUser(user) : null;
    },
    async start() {
      const link = await makeFirstRunLink(services);
      if (!link) return [];
      return ['', 'There is no account yet. This one-time link creates the owner:', `  ${link}`];
    },
  }),
});
