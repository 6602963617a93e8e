import * as z from 'zod/mini';
import { defineFeature } from '../feature.ts';
import { makeFirstRunLink } from './accounts/links.ts';
import { resetCommand } from './accounts/reset-command.ts';
import { sessionRoutes } from './accounts/session-routes.ts';
import { signedInUser } from './accounts/sessions.ts';
import { teamRoutes } from './accounts/team-routes.ts';
import { toUser } from './accounts/users.ts';
import { inboxRoutes } from './inbox/routes.ts';

export const desk = defineFeature({
  settings: z.object({}),
  commands: [resetCommand],
  create: (ground) => ({
    routes: [...sessionRoutes(ground), ...teamRoutes(ground), ...inboxRoutes(ground)],
    async staffFromSession(ctx) {
      const user = await signedInUser(ground, ctx);
      return user ? toUser(user) : null;
    },
    async start() {
      const link = await makeFirstRunLink(ground);
      if (!link) return [];
      return ['', 'There is no account yet. This one-time link creates the owner:', `  ${link}`];
    },
  }),
});
