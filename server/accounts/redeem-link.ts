import { normaliseEmail } from '../contract/typed-text.ts';
import { invalidFields } from '../http/api-error.ts';
import type { Services } from '../services.ts';
import type { Trx } from '../store/store.ts';
import type { Link } from './links.ts';
import type { AccountTables } from './tables.ts';
import { setPassword, userWithEmail, type UserRow } from './users.ts';

interface Claim {
  name?: string;
  email?: string;
  passwordHash: string;
}

/** Creates the link's account, or gives it a new password, and uses the link up. */
export async function redeemLink(
  { now }: Services<AccountTables>,
  trx: Trx<AccountTables>,
  link: Link,
  { name, passwordHash, ...claim }: Claim,
): Promise<UserRow> {
  const email = link.email ?? claim.email;
  if (!email) throw invalidFields({ email: 'Email is required.' });
  const existing = await userWithEmail(trx, email);
  if (existing) return setPassword(trx, existing, passwordHash);

  if (!name) throw invalidFields({ name: 'Name is required.' });
  await trx
    .deleteFrom('account_links')
    .where((is) => is('id', '=', link.id).or('purpose', '=', 'first-run'))
    .execute();
  return trx
    .insertInto('users')
    .values({
      name,
      email,
      email_normalised: normaliseEmail(email),
      role: link.role,
      password_hash: passwordHash,
      created_at: now().toISOString(),
      signed_in_at: now().toISOString(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}
