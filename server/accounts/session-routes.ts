import type { Context } from 'koa';
import {
  acceptLink,
  changePassword,
  getSession,
  inspectLink,
  signIn,
  signOut,
} from '../contract/desk/accounts.ts';
import { BUILT_IN_IDENTITY } from '../contract/identity/built-in.ts';
import { ApiError, invalidFields } from '../http/api-error.ts';
import { route, type Route } from '../http/route.ts';
import { addToAudit, auditIfPossible } from '../records/audit.ts';
import type { Services } from '../services.ts';
import { refuseOtherSites } from './browser.ts';
import { checkPassword, requireUnchanged, wrongPassword } from './check-password.ts';
import { requireLink } from './links.ts';
import { hashPassword } from './password.ts';
import { redeemLink } from './redeem-link.ts';
import { countCode, describeCode, spendCode } from './second-factor/check-code.ts';
import { describeFactor } from './second-factor/factor.ts';
import { endSession, signedInUser, startSession } from './sessions.ts';
import type { AccountTables } from './tables.ts';
import { hasOwner, setPassword, toUser, userWithEmail, type UserRow } from './users.ts';
import { refuseWeakPassword } from './weak-password.ts';

const LINK_NAMES = {
  'first-run': 'the first-run link',
  invitation: 'an invitation',
  reset: 'a password link',
};

export function sessionRoutes(services: Services<AccountTables>): Route[] {
  const { db } = services.store;
  const ownPagesOnly = { before: (ctx: Context) => refuseOtherSites(services, ctx) };
  const holderOf = async (email: string | null) => (email ? userWithEmail(db, email) : undefined);

  async function refuseWeak(password: string, name?: string, email?: string) {
    const company = (await services.lookups.identity(db)).name;
    await refuseWeakPassword(password, [name, email, company, BUILT_IN_IDENTITY.name]);
  }

  async function signedInWith(means: string, user: UserRow, code: string | undefined) {
    const summary = `Signed in with ${means}${describeCode(user, code)}.`;
    await auditIfPossible(services, (trx) =>
      addToAudit(trx, { at: services.now(), action: 'sign-in', actor: user.name, summary }),
    );
    return toUser(user);
  }

  return [
    route(getSession, async ({ ctx }) => {
      const user = await signedInUser(services, ctx);
      return {
        user: user ? toUser(user) : null,
        hasOwner: await hasOwner(db),
        secondFactor: user && (await describeFactor(db, user)),
      };
    }),

    route(
      signIn,
      async ({ ctx, body }) => {
        const user = await checkPassword(services, ctx, body);
        if (!user) throw wrongPassword();
        await countCode(services, user, body.code);
        const admitted = await startSession(services, ctx, async (trx) =>
          spendCode(services, trx, await requireUnchanged(trx, user), body.code),
        );
        return signedInWith('a password', admitted, body.code);
      },
      ownPagesOnly,
    ),

    route(signOut, ({ ctx }) => endSession(services, ctx), ownPagesOnly),

    route(
      inspectLink,
      async ({ body }) => {
        const { purpose, role, email } = await requireLink(services, db, body.token);
        return { purpose, role, email, needsCode: Boolean((await holderOf(email))?.totp_secret) };
      },
      ownPagesOnly,
    ),

    route(
      acceptLink,
      async ({ ctx, body }) => {
        const { token, password, name, email, code } = body;
        // Checked first too, so that nobody without a link can keep the server hashing.
        const link = await requireLink(services, db, token);
        const holder = await holderOf(link.email);
        if (body.refuseWeak) await refuseWeak(password, holder?.name ?? name, link.email ?? email);
        await countCode(services, holder, code);
        const claim = { name, email, passwordHash: await hashPassword(password) };
        const admitted = await startSession(services, ctx, async (trx) => {
          const user = await redeemLink(
            services,
            trx,
            await requireLink(services, trx, token),
            claim,
          );
          // A link stands in for the password alone. A refusal here leaves it unused.
          return spendCode(services, trx, user, code);
        });
        return signedInWith(LINK_NAMES[link.purpose], admitted, code);
      },
      ownPagesOnly,
    ),

    route(changePassword, async ({ ctx, body }) => {
      const { currentPassword, password } = body;
      const email = (await signedInUser(services, ctx))?.email;
      if (!email) throw new ApiError('forbidden', 'The API token has no password to change.');
      const user = await checkPassword(services, ctx, { email, password: currentPassword });
      if (!user) throw invalidFields({ currentPassword: 'This is not your current password.' });
      if (body.refuseWeak) await refuseWeak(password, user.name, email);
      const hash = await hashPassword(password);
      await startSession(services, ctx, async (trx) =>
        setPassword(trx, await requireUnchanged(trx, user), hash),
      );
    }),
  ];
}
