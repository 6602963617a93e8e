import type { Context } from 'koa';
import { MINUTE } from '../contract/time.ts';
import { normaliseEmail } from '../contract/typed-text.ts';
import { ApiError } from '../http/api-error.ts';
import { addressOf } from '../http/rate-limit.ts';
import type { Services } from '../services.ts';
import { resetCounter } from '../store/counters.ts';
import type { Trx } from '../store/store.ts';
import { countAttempt } from './attempts.ts';
import { knownBrowserId } from './known-browser.ts';
import { isRightPassword } from './password.ts';
import type { AccountTables } from './tables.ts';
import { userWithEmail, type UserRow } from './users.ts';

const WINDOW_MS = 15 * MINUTE;
export const MAX_ATTEMPTS = { oneSource: 10, account: 30, address: 100 };

/**
 * The user, if the password is theirs. Attempts are counted before they are judged, so a burst
 * gains nothing. A browser that has signed in before has a count of its own, so no stranger can
 * lock it out; and one address runs out before it can use up the account's count.
 */
export async function checkPassword(
  services: Services<AccountTables>,
  ctx: Context,
  { email, password }: { email: string; password: string },
): Promise<UserRow | undefined> {
  const user = await userWithEmail(services.store.db, email);
  const browserId = await knownBrowserId(services, ctx, user);
  const account = `sign-in to ${normaliseEmail(email)}`;
  const source = `${account} from ${browserId ?? addressOf(ctx)}`;

  const count = (name: string, limit: number) =>
    countAttempt(services, { name, limit, windowMs: WINDOW_MS });
  if (!browserId) await count(`sign-in from ${addressOf(ctx)}`, MAX_ATTEMPTS.address);
  await count(source, MAX_ATTEMPTS.oneSource);
  if (!browserId) await count(account, MAX_ATTEMPTS.account);

  if (!(await isRightPassword(password, user?.password_hash))) return undefined;
  await resetCounter(services.store.db, source);
  return user;
}

export const wrongPassword = () =>
  new ApiError('unauthorized', 'The email or the password is wrong.');

/** Hashing takes a while, in which the password may have been changed or the user removed. */
export async function requireUnchanged(
  trx: Trx<AccountTables>,
  checked: UserRow,
): Promise<UserRow> {
  const user = await userWithEmail(trx, checked.email);
  if (user?.password_hash !== checked.password_hash) throw wrongPassword();
  return user;
}
