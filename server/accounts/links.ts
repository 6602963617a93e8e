import type { Selectable } from 'kysely';
import { JOIN_PAGE, LINK_LIFETIME_DAYS } from '../contract/desk/accounts.ts';
import { after, DAY } from '../contract/time.ts';
import { ApiError } from '../http/api-error.ts';
import type { Services } from '../services.ts';
import type { Db, Trx } from '../store/store.ts';
import { hashOf, newToken } from '../tokens.ts';
import type { AccountTables } from './tables.ts';
import { changeAccounts, hasOwner, type UserRow } from './users.ts';

export type Link = Selectable<AccountTables['account_links']>;

/** A new link for an email address replaces any earlier one. */
export async function makeLink(
  { now, publicUrl }: Services<AccountTables>,
  trx: Trx<AccountTables>,
  link: Pick<Link, 'purpose' | 'role' | 'email' | 'created_by'>,
): Promise<{ url: string; expiresAt: string }> {
  const token = newToken();
  const expiresAt = after(now(), LINK_LIFETIME_DAYS[link.purpose] * DAY).toISOString();
  await trx
    .deleteFrom('account_links')
    .where((is) => is('expires_at', '<=', now().toISOString()).or('email', '=', link.email))
    .execute();
  await trx
    .insertInto('account_links')
    .values({ ...link, token_hash: hashOf(token), expires_at: expiresAt })
    .execute();
  return { url: `${publicUrl()}${JOIN_PAGE}#${token}`, expiresAt };
}

export function makePasswordLink(
  services: Services<AccountTables>,
  trx: Trx<AccountTables>,
  user: UserRow,
  createdBy: number | null,
) {
  const { role, email_normalised: email } = user;
  return makeLink(services, trx, { purpose: 'reset', role, email, created_by: createdBy });
}

/** Null once there is an owner. Each instance makes its own; the first one used ends them all. */
export function makeFirstRunLink(services: Services<AccountTables>): Promise<string | null> {
  return changeAccounts(services.store, async (trx) => {
    if (await hasOwner(trx)) return null;
    const link = { purpose: 'first-run', role: 'owner', email: null, created_by: null } as const;
    return (await makeLink(services, trx, link)).url;
  });
}

export async function requireLink(
  { now }: Services<AccountTables>,
  db: Db<AccountTables>,
  token: string,
): Promise<Link> {
  const link = await db
    .selectFrom('account_links')
    .selectAll()
    .where('token_hash', '=', hashOf(token))
    .where('expires_at', '>', now().toISOString())
    .executeTakeFirst();
  if (link) return link;
  throw new ApiError('not-found', 'This link has been used, has expired or was not copied whole.');
}
