import type { Context } from 'koa';
import { after, DAY } from '../contract/time.ts';
import type { Services } from '../services.ts';
import type { Trx } from '../store/store.ts';
import { hashOf, newToken } from '../tokens.ts';
import { isFromAnotherSite, setCookie } from './browser.ts';
import { rememberBrowser } from './known-browser.ts';
import type { AccountTables } from './tables.ts';
import { changeAccounts, type UserRow } from './users.ts';

export const SESSION = { name: 'hirebell_session', days: 14 };

export const sessionHashOf = (ctx: Context) => hashOf(ctx.cookies.get(SESSION.name) ?? '');

/** Never a refusal: the public forms ask too, and a stale cookie only makes a visitor anonymous. */
export async function signedInUser(
  services: Services<AccountTables>,
  ctx: Context,
): Promise<UserRow | undefined> {
  if (!ctx.cookies.get(SESSION.name) || isFromAnotherSite(services, ctx)) return undefined;
  return services.store.db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.user_id')
    .selectAll('users')
    .where('token_hash', '=', sessionHashOf(ctx))
    .where('expires_at', '>', services.now().toISOString())
    .executeTakeFirst();
}

/** Signs in whomever `admit` returns, in the same transaction as its checks and changes. */
export async function startSession(
  services: Services<AccountTables>,
  ctx: Context,
  admit: (trx: Trx<AccountTables>) => Promise<UserRow>,
): Promise<UserRow> {
  const token = newToken();
  const now = services.now();
  const user = await changeAccounts(services.store, async (trx) => {
    const admitted = await admit(trx);
    await trx
      .deleteFrom('sessions')
      .where((is) =>
        is('expires_at', '<=', now.toISOString()).or('token_hash', '=', sessionHashOf(ctx)),
      )
      .execute();
    await trx
      .insertInto('sessions')
      .values({
        token_hash: hashOf(token),
        user_id: admitted.id,
        expires_at: after(now, SESSION.days * DAY).toISOString(),
      })
      .execute();
    await trx
      .updateTable('users')
      .set({ signed_in_at: now.toISOString() })
      .where('id', '=', admitted.id)
      .execute();
    return admitted;
  });
  setCookie(services, ctx, SESSION, token);
  await rememberBrowser(services, ctx, user);
  return user;
}

export async function endSession(services: Services<AccountTables>, ctx: Context): Promise<void> {
  await services.store.db
    .deleteFrom('sessions')
    .where('token_hash', '=', sessionHashOf(ctx))
    .execute();
  setCookie(services, ctx, SESSION, null);
}
