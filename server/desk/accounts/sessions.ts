import type { Context } from 'koa';
import type { User } from '../../contract/desk/accounts.ts';
import type { Ground } from '../../ground.ts';
import type { Trx } from '../../store/store.ts';
import { isFromAnotherSite, setCookie } from './browser.ts';
import { rememberBrowser } from './known-browser.ts';
import { daysAfter, hashOfToken, newToken } from './tokens.ts';
import { changeAccounts, toUser, type UserRow } from './users.ts';

const SESSION = { name: 'hirebell_session', days: 14 };

const sessionHashOf = (ctx: Context) => hashOfToken(ctx.cookies.get(SESSION.name) ?? '');

/** Never a refusal: the public forms ask too, and a stale cookie only makes a visitor anonymous. */
export async function signedInUser(ground: Ground, ctx: Context): Promise<UserRow | undefined> {
  if (!ctx.cookies.get(SESSION.name) || isFromAnotherSite(ground, ctx)) return undefined;
  return ground.store.db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.user_id')
    .selectAll('users')
    .where('token_hash', '=', sessionHashOf(ctx))
    .where('expires_at', '>', ground.now().toISOString())
    .executeTakeFirst();
}

/** Signs in whomever `admit` returns, in the same transaction as its checks and changes. */
export async function startSession(
  ground: Ground,
  ctx: Context,
  admit: (trx: Trx) => Promise<UserRow>,
): Promise<User> {
  const token = newToken();
  const now = ground.now();
  const user = await changeAccounts(ground.store, async (trx) => {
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
        token_hash: hashOfToken(token),
        user_id: admitted.id,
        expires_at: daysAfter(now, SESSION.days),
      })
      .execute();
    await trx
      .updateTable('users')
      .set({ signed_in_at: now.toISOString() })
      .where('id', '=', admitted.id)
      .execute();
    return admitted;
  });
  setCookie(ground, ctx, SESSION, token);
  await rememberBrowser(ground, ctx, user);
  return toUser(user);
}

export async function endSession(ground: Ground, ctx: Context): Promise<void> {
  await ground.store.db
    .deleteFrom('sessions')
    .where('token_hash', '=', sessionHashOf(ctx))
    .execute();
  setCookie(ground, ctx, SESSION, null);
}
