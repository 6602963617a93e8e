import type { Selectable } from 'kysely';
import type { User } from '../contract/desk/accounts.ts';
import { normaliseEmail } from '../contract/typed-text.ts';
import type { Db, Store, Trx } from '../store/store.ts';
import type { AccountTables } from './tables.ts';

export type UserRow = Selectable<AccountTables['users']>;

export const toUser = ({ id, name, email, role }: UserRow): User => ({
  userId: id,
  name,
  email,
  role,
});

/** Changes to accounts take turns across instances, so that what one has checked stays true. */
export function changeAccounts<Result>(
  store: Store<AccountTables>,
  work: (trx: Trx<AccountTables>) => Promise<Result>,
) {
  return store.transaction(async (trx) => {
    await store.lock(trx, 'accounts');
    return work(trx);
  });
}

export function userWithEmail(db: Db<AccountTables>, email: string): Promise<UserRow | undefined> {
  return db
    .selectFrom('users')
    .selectAll()
    .where('email_normalised', '=', normaliseEmail(email))
    .executeTakeFirst();
}

export function allUsers(db: Db<AccountTables>): Promise<UserRow[]> {
  return db.selectFrom('users').selectAll().orderBy('id').execute();
}

export async function hasOwner(db: Db<AccountTables>): Promise<boolean> {
  const owner = db.selectFrom('users').select('id').where('role', '=', 'owner').limit(1);
  return (await owner.executeTakeFirst()) !== undefined;
}

export async function updateUser(
  trx: Trx<AccountTables>,
  user: UserRow,
  change: Partial<UserRow>,
): Promise<UserRow> {
  await trx.updateTable('users').set(change).where('id', '=', user.id).execute();
  return { ...user, ...change };
}

/** Also ends whatever the old password, or a link to replace it, had opened. */
export async function setPassword(
  trx: Trx<AccountTables>,
  user: UserRow,
  hash: string,
): Promise<UserRow> {
  await trx.updateTable('users').set({ password_hash: hash }).where('id', '=', user.id).execute();
  await trx.deleteFrom('sessions').where('user_id', '=', user.id).execute();
  await trx.deleteFrom('account_links').where('email', '=', user.email_normalised).execute();
  return { ...user, password_hash: hash };
}
