import { LINK_LIFETIME_DAYS } from '../contract/desk/accounts.ts';
import { DAY } from '../contract/time.ts';
import { defineFeature } from '../define-feature.ts';
import type { Services } from '../services.ts';
import { withTables } from '../store/store.ts';
import { makeFirstRunLink } from './links.ts';
import { resetCommand, resetFactorCommand } from './reset-command.ts';
import { lacksRequiredFactor } from './second-factor/factor.ts';
import { secondFactorRoutes } from './second-factor/routes.ts';
import { sessionRoutes } from './session-routes.ts';
import { SESSION, signedInUser } from './sessions.ts';
import type { AccountTables } from './tables.ts';
import { teamRoutes } from './team-routes.ts';
import { toUser } from './users.ts';

export const accounts = defineFeature({
  commands: [resetCommand, resetFactorCommand],
  create: (services: Services<AccountTables>) => ({
    routes: [...sessionRoutes(services), ...secondFactorRoutes(services), ...teamRoutes(services)],
    provides: {
      async staffFromSession(ctx) {
        const user = await signedInUser(services, ctx);
        return user && !(await lacksRequiredFactor(services.store.db, user)) ? toUser(user) : null;
      },
      async staffEmails(db) {
        const users = withTables<AccountTables>(db).selectFrom('users').orderBy('id');
        return (await users.select('email_normalised as email').execute()).map(
          ({ email }) => email,
        );
      },
    },
    timeLimits: {
      sessions: { expires_at: SESSION.days * DAY },
      account_links: { expires_at: Math.max(...Object.values(LINK_LIFETIME_DAYS)) * DAY },
    },
    restore: [
      // Nobody who was removed comes back, nor an old password, a lost phone or a used code.
      { what: 'staff', needsSameInstallation: true, tables: ['users', 'sign_in_rules'] },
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
