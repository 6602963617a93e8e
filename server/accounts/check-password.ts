import type { Context } from 'koa';
import { MINUTE } from '../contract/time.ts';
import { normaliseEmail } from '../contract/typed-text.ts';
import { addressOf, rateLimited } from '../http/rate-limit.ts';
import type { Services } from '../services.ts';
import { resetCounter, spend } from '../store/counters.ts';
import { knownBrowserId } from './known-browser.ts';
import { isRightPassword } from './password.ts';
import type { AccountTables } from './tables.ts';
import { userWithEmail, type UserRow } from './users.ts';

const WINDOW_MS = 15 * MINUTE;
export const MAX_ATTEMPTS = { oneSource: 10, account: 30, address: 100 };

async function countAttempt(
  { store, now }: Services<AccountTables>,
  name: string,
  limit: number,
): Promise<void> {
  const { isAllowed, resetsAt } = await spend(
    store.db,
    { name, limit, windowMs: WINDOW_MS },
    now(),
  );
  if (isAllowed) return;
  const waitMs = resetsAt.getTime() - now().getTime();
  const minutes = Math.ceil(waitMs / MINUTE);
  const wait = minutes > 1 ? `${minutes} minutes` : 'a minute';
  throw rateLimited(`Too many attempts. Try again in ${wait}.`, waitMs);
}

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

  if (!browserId)
    await countAttempt(services, `sign-in from ${addressOf(ctx)}`, MAX_ATTEMPTS.address);
  await countAttempt(services, source, MAX_ATTEMPTS.oneSource);
  if (!browserId) await countAttempt(services, account, MAX_ATTEMPTS.account);

  if (!(await isRightPassword(password, user?.password_hash))) return undefined;
  await resetCounter(services.store.db, source);
  return user;
}
