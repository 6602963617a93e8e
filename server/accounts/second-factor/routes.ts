import type { Context } from 'koa';
import {
  confirmSecondFactor,
  offerSecondFactor,
  removeSecondFactor,
  renewRecoveryCodes,
} from '../../contract/desk/second-factor.ts';
import { ApiError, invalidFields } from '../../http/api-error.ts';
import { route, type Route } from '../../http/route.ts';
import type { Services } from '../../services.ts';
import type { Trx } from '../../store/store.ts';
import { refuseOtherSites } from '../browser.ts';
import { checkPassword, requireUnchanged } from '../check-password.ts';
import { sessionHashOf, signedInUser } from '../sessions.ts';
import type { AccountTables } from '../tables.ts';
import { changeAccounts, updateUser, type UserRow } from '../users.ts';
import { countCode, spendCode } from './check-code.ts';
import { newRecoveryCodes, newSecret, stepOf, uriOf } from './codes.ts';
import { auditAccount, isFactorRequired, NO_FACTOR } from './factor.ts';

const WRONG_FIRST_CODE =
  'This code is wrong. Scan the QR code again, and check that the phone’s clock is right.';

export function secondFactorRoutes(services: Services<AccountTables>): Route[] {
  const { store, lookups, now } = services;
  const ownPagesOnly = { before: (ctx: Context) => refuseOtherSites(services, ctx) };

  async function requireUser(ctx: Context): Promise<UserRow> {
    const user = await signedInUser(services, ctx);
    if (!user) throw new ApiError('unauthorized', 'Sign in to the desk first.');
    return user;
  }

  /** Does `work` for the signed-in user, once they have given all that signing in takes. */
  async function withProof<Result>(
    { ctx, body: { password, code } }: { ctx: Context; body: { password: string; code?: string } },
    work: (trx: Trx<AccountTables>, user: UserRow) => Promise<Result>,
  ) {
    const { email } = await requireUser(ctx);
    const user = await checkPassword(services, ctx, { email, password });
    if (!user) throw invalidFields({ password: 'This is not your password.' });
    await countCode(services, user, code);
    return changeAccounts(store, async (trx) =>
      work(trx, await spendCode(services, trx, await requireUnchanged(trx, user), code)),
    );
  }

  const offerTo = (trx: Trx<AccountTables>, ctx: Context, secret: string | null) =>
    trx
      .updateTable('sessions')
      .set({ offered_secret: secret })
      .where('token_hash', '=', sessionHashOf(ctx))
      .execute();

  async function offeredTo(trx: Trx<AccountTables>, ctx: Context) {
    const session = await trx
      .selectFrom('sessions')
      .select('offered_secret')
      .where('token_hash', '=', sessionHashOf(ctx))
      .executeTakeFirst();
    return session?.offered_secret;
  }

  return [
    route(
      offerSecondFactor,
      (call) =>
        withProof(call, async (trx, { email }) => {
          // The same again after a reload, or in a second tab, since the app may have it already.
          const secret = (await offeredTo(trx, call.ctx)) ?? newSecret();
          await offerTo(trx, call.ctx, secret);
          return { secret, uri: uriOf(secret, (await lookups.identity(trx)).name, email) };
        }),
      ownPagesOnly,
    ),

    route(
      confirmSecondFactor,
      async ({ ctx, body: { code = '' } }) => {
        const user = await requireUser(ctx);
        return changeAccounts(store, async (trx) => {
          const secret = await offeredTo(trx, ctx);
          if (!secret) throw new ApiError('conflict', 'This set-up has ended. Begin it again.');
          const step = stepOf(secret, code, now());
          if (step === null) throw invalidFields({ code: WRONG_FIRST_CODE });
          const { codes, stored } = newRecoveryCodes();
          const factor = { totp_secret: secret, totp_step: step, recovery_codes: stored };
          await updateUser(trx, user, factor);
          await offerTo(trx, ctx, null);
          await trx
            .deleteFrom('sessions')
            .where('user_id', '=', user.id)
            .where('token_hash', '!=', sessionHashOf(ctx))
            .execute();
          await auditAccount(services, trx, user.name, 'Set up a second factor.');
          return { recoveryCodes: codes };
        });
      },
      ownPagesOnly,
    ),

    route(
      renewRecoveryCodes,
      (call) =>
        withProof(call, async (trx, user) => {
          if (!user.totp_secret) throw new ApiError('conflict', 'Set up a second factor first.');
          const { codes, stored } = newRecoveryCodes();
          await updateUser(trx, user, { recovery_codes: stored });
          await auditAccount(services, trx, user.name, 'Made new recovery codes.');
          return { recoveryCodes: codes };
        }),
      ownPagesOnly,
    ),

    route(
      removeSecondFactor,
      (call) =>
        withProof(call, async (trx, user) => {
          if (await isFactorRequired(trx)) {
            throw new ApiError('conflict', 'This desk requires a second factor of everyone.');
          }
          if (!user.totp_secret) return;
          await updateUser(trx, user, NO_FACTOR);
          await auditAccount(services, trx, user.name, 'Turned their second factor off.');
        }),
      ownPagesOnly,
    ),
  ];
}
