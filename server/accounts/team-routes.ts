import type { RouterContext } from '@koa/router';
import {
  changeRole,
  getTeam,
  invite,
  makeResetLink,
  removeMember,
  withdrawInvitation,
} from '../contract/desk/accounts.ts';
import { requireSecondFactor, resetSecondFactor } from '../contract/desk/second-factor.ts';
import { normaliseEmail } from '../contract/typed-text.ts';
import { ApiError, notFound } from '../http/api-error.ts';
import { idParam, route, type Route } from '../http/route.ts';
import type { Services } from '../services.ts';
import type { Trx } from '../store/store.ts';
import { makeLink, makePasswordLink } from './links.ts';
import {
  auditAccount,
  isFactorRequired,
  resetFactor,
  setFactorRequired,
} from './second-factor/factor.ts';
import type { AccountTables } from './tables.ts';
import {
  allUsers,
  changeAccounts,
  hasOwner,
  toUser,
  userWithEmail,
  type UserRow,
} from './users.ts';

export function teamRoutes(services: Services<AccountTables>): Route[] {
  const { store, now } = services;

  /** A change that leaves no owner is rolled back. */
  function changeMember<Result>(
    ctx: RouterContext,
    change: (trx: Trx<AccountTables>, member: UserRow) => Promise<Result>,
  ) {
    return changeAccounts(store, async (trx) => {
      const member = await trx
        .selectFrom('users')
        .selectAll()
        .where('id', '=', idParam(ctx, 'member'))
        .executeTakeFirst();
      if (!member) throw notFound('member');
      const result = await change(trx, member);
      if (await hasOwner(trx)) return result;
      throw new ApiError('conflict', 'This is the only owner. Make someone else an owner first.');
    });
  }

  return [
    route(getTeam, async () => ({
      members: (await allUsers(store.db)).map((user) => ({
        ...toUser(user),
        joinedAt: user.created_at,
        signedInAt: user.signed_in_at,
        hasSecondFactor: user.totp_secret !== null,
      })),
      isSecondFactorRequired: await isFactorRequired(store.db),
      invitations: await store.db
        .selectFrom('account_links')
        .select(['id as invitationId', 'email', 'role', 'expires_at as expiresAt'])
        .where('purpose', '=', 'invitation')
        .where('expires_at', '>', now().toISOString())
        .orderBy('id')
        .$narrowType<{ email: string }>()
        .execute(),
    })),

    route(invite, ({ body: { email, role }, staff }) =>
      changeAccounts(store, async (trx) => {
        if (await userWithEmail(trx, email)) {
          throw new ApiError('conflict', 'Someone with this email is already on the team.');
        }
        if (role !== 'owner' && !(await hasOwner(trx))) {
          throw new ApiError('conflict', 'The first account must be an owner’s.');
        }
        const invitee = { role, email: normaliseEmail(email), created_by: staff.userId };
        return makeLink(services, trx, { purpose: 'invitation', ...invitee });
      }),
    ),

    route(withdrawInvitation, async ({ ctx }) => {
      const { numDeletedRows } = await store.db
        .deleteFrom('account_links')
        .where('id', '=', idParam(ctx, 'invitation'))
        .where('purpose', '=', 'invitation')
        .executeTakeFirstOrThrow();
      if (!numDeletedRows) throw notFound('invitation');
    }),

    route(changeRole, ({ ctx, body: { role } }) =>
      changeMember(ctx, async (trx, { id }) => {
        await trx.updateTable('users').set({ role }).where('id', '=', id).execute();
        if (role === 'owner') return;
        await trx.deleteFrom('account_links').where('created_by', '=', id).execute();
      }),
    ),

    route(removeMember, ({ ctx }) =>
      changeMember(ctx, async (trx, { id, email_normalised }) => {
        await trx.deleteFrom('account_links').where('email', '=', email_normalised).execute();
        await trx.deleteFrom('users').where('id', '=', id).execute();
      }),
    ),

    route(makeResetLink, ({ ctx, staff }) =>
      changeMember(ctx, (trx, member) => makePasswordLink(services, trx, member, staff.userId)),
    ),

    route(resetSecondFactor, ({ ctx, staff }) =>
      changeMember(ctx, (trx, member) => {
        if (member.id !== staff.userId) return resetFactor(services, trx, member, staff.name);
        throw new ApiError('conflict', 'Change your own second factor under your account.');
      }),
    ),

    route(requireSecondFactor, ({ body: { isRequired }, staff }) =>
      changeAccounts(store, async (trx) => {
        if (isRequired === (await isFactorRequired(trx))) return;
        if (isRequired && staff.email && !(await userWithEmail(trx, staff.email))?.totp_secret) {
          throw new ApiError('conflict', 'Set up your own second factor first.');
        }
        await setFactorRequired(trx, isRequired);
        const summary = `Made a second factor ${isRequired ? 'required' : 'optional'}.`;
        await auditAccount(services, trx, staff.name, summary);
      }),
    ),
  ];
}
