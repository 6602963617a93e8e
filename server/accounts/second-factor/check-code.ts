import { DAY, MINUTE } from '../../contract/time.ts';
import { ApiError, invalidFields } from '../../http/api-error.ts';
import type { Services } from '../../services.ts';
import { resetCounter } from '../../store/counters.ts';
import type { Trx } from '../../store/store.ts';
import { countAttempt } from '../attempts.ts';
import type { AccountTables } from '../tables.ts';
import { updateUser, type UserRow } from '../users.ts';
import { isAppCode, withCodeUsed } from './codes.ts';

export const CODE_LIMITS = [
  { limit: 5, windowMs: 15 * MINUTE },
  { limit: 20, windowMs: DAY },
];

/** For the account, wherever the guesses come from. A new secret starts afresh. */
const allowancesOf = ({ totp_secret }: UserRow) =>
  CODE_LIMITS.map((limit) => ({ ...limit, name: `codes for ${totp_secret} in ${limit.windowMs}` }));

/**
 * Call it before the transaction with `spendCode`, whose rollback would take the count back.
 * Recovery codes are not counted, so that a thief who has the password cannot lock its owner out.
 */
export async function countCode(services: Services, user: UserRow | undefined, code = '') {
  if (!user?.totp_secret || !isAppCode(code)) return;
  for (const allowance of allowancesOf(user)) {
    await countAttempt(services, allowance, 'Too many wrong codes. Use a recovery code, or try');
  }
}

/** Uses the code up, or refuses. An account with no second factor needs none. */
export async function spendCode(
  { now }: Services,
  trx: Trx<AccountTables>,
  user: UserRow,
  code: string | undefined,
): Promise<UserRow> {
  if (!user.totp_secret) return user;
  if (!code) {
    throw new ApiError('code-required', 'Enter a code from your app, or a recovery code.');
  }
  const change = withCodeUsed(user, code, now());
  if (!change) throw invalidFields({ code: 'This code is wrong, or has been used already.' });
  for (const { name } of allowancesOf(user)) await resetCounter(trx, name);
  return updateUser(trx, user, change);
}

/** For the audit record. */
export const describeCode = (user: UserRow, code = '') =>
  user.totp_secret ? ` and ${isAppCode(code) ? 'a code from the app' : 'a recovery code'}` : '';
