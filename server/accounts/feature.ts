import { defineFeature } from '../define-feature.ts';
import type { Services } from '../services.ts';
import { replaceTable } from '../store/restore-step.ts';
import { withTables } from '../store/store.ts';
import { makeFirstRunLink } from './links.ts';
import { resetCommand } from './reset-command.ts';
import { sessionRoutes } from './session-routes.ts';
import { signedInUser } from './sessions.ts';
import type { AccountTables } from './tables.ts';
import { teamRoutes } from './team-routes.ts';
import { toUser } from './users.ts';

export const accounts = defineFeature({
  commands: [resetCommand],
  create: (services: Services<AccountTables>) => ({
    routes: [...sessionRoutes(services), ...teamRoutes(services)],
    provides: {
      async staffFromSession(ctx) {
        const user = await signedInUser(services, ctx);
        return user ? toUser(user) : null;
      },
      async staffEmails(db) {
        const users = withTables<AccountTables>(db).selectFrom('users').orderBy('id');
        return (await users.select('email_normalised as email').execute()).map(
          ({ email }) => email,
        );
      },
    },
    restore: [
      // Neither someone who was removed nor an old password comes back.
      { what: 'staff', needsSameInstallation: true, carry: (both) => replaceTable(both, 'users') },
    ],
    async afterRestore(trx) {
      await trx.deleteFrom('sessions').execute();
      await trx.deleteFrom('account_links').execute();
    },
    async start() {
      const link = await makeFirstRunLink(services);
      if (!link) return [];
      return ['', 'There is no account yet. This one-time link creates the owner:', `  ${link}`];
    },
  }),
});
