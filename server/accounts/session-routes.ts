import type { Context } from 'koa';
import {
  acceptLink,
  changePassword,
  getSession,
  inspectLink,
  signIn,
  signOut,
} from '../contract/desk/accounts.ts';
import { ApiError, invalidFields } from '../http/api-error.ts';
import { route, type Route } from '../http/route.ts';
import type { Services } from '../services.ts';
import type { Trx } from '../store/store.ts';
import { refuseOtherSites } from './browser.ts';
import { checkPassword } from './check-password.ts';
import { requireLink } from './links.ts';
import { hashPassword } from './password.ts';
import { redeemLink } from './redeem-link.ts';
import { endSession, signedInUser, startSession } from './sessions.ts';
import type { AccountTables } from './tables.ts';
import { hasOwner, setPassword, toUser, userWithEmail, type UserRow } from './users.ts';

const wrongPassword = () => new ApiError('unauthorized', 'The email or the password is wrong.');

/** Hashing takes a while, in which the password may have been changed or the user removed. */
async function requireUnchanged(trx: Trx<AccountTables>, checked: UserRow): Promise<UserRow> {
  const user = await userWithEmail(trx, checked.email);
  if (user?.password_hash !== checked.password_hash) throw wrongPassword();
  return user;
}

export function sessionRoutes(services: Services<AccountTables>): Route[] {
  const { db } = services.store;
  const ownPagesOnly = { before: (ctx: Context) => refuseOtherSites(services, ctx) };

  return [
    route(getSession, async ({ ctx }) => {
      const user = await signedInUser(services, ctx);
      return { user: user ? toUser(user) : null, hasOwner: await hasOwner(db) };
    }),

    route(
      signIn,
      async ({ ctx, body }) => {
        const user = await checkPassword(services, ctx, body);
        if (!user) throw wrongPassword();
        return startSession(services, ctx, (trx) => requireUnchanged(trx, user));
      },
      ownPagesOnly,
    ),

    route(signOut, ({ ctx }) => endSession(services, ctx), ownPagesOnly),

    route(
      inspectLink,
      async ({ body }) => {
        const { purpose, role, email } = await requireLink(services, db, body.token);
        return { purpose, role, email };
      },
      ownPagesOnly,
    ),

    route(
      acceptLink,
      async ({ ctx, body: { token, password, name, email } }) => {
        // Checked first too, so that nobody without a link can keep the server hashing.
        await requireLink(services, db, token);
        const claim = { name, email, passwordHash: await hashPassword(password) };
        return startSession(services, ctx, async (trx) =>
          redeemLink(services, trx, await requireLink(services, trx, token), claim),
        );
      },
      ownPagesOnly,
    ),

    route(changePassword, async ({ ctx, body: { currentPassword, password } }) => {
      const email = (await signedInUser(services, ctx))?.email;
      if (!email) throw new ApiError('forbidden', 'The API token has no password to change.');
      const user = await checkPassword(services, ctx, { email, password: currentPassword });
      if (!user) throw invalidFields({ currentPassword: 'This is not your current password.' });
      const hash = await hashPassword(password);
      await startSession(services, ctx, async (trx) =>
        setPassword(trx, await requireUnchanged(trx, user), hash),
      );
    }),
  ];
}
