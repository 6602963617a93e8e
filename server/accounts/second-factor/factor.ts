import type { SecondFactor } from '../../contract/desk/accounts.ts';
import { addToAudit } from '../../records/audit.ts';
import type { Services } from '../../services.ts';
import type { Db, Trx } from '../../store/store.ts';
import type { AccountTables } from '../tables.ts';
import { updateUser, type UserRow } from '../users.ts';
import { recoveryHashesOf } from './codes.ts';

export const NO_FACTOR = { totp_secret: null, totp_step: null, recovery_codes: null };

export async function isFactorRequired(db: Db<AccountTables>): Promise<boolean> {
  const rule = db.selectFrom('sign_in_rules').select('is_on').where('name', '=', 'second-factor');
  return (await rule.executeTakeFirst())?.is_on === 1;
}

export async function setFactorRequired(trx: Trx<AccountTables>, isRequired: boolean) {
  const rule = { name: 'second-factor', is_on: isRequired ? 1 : 0 } as const;
  await trx
    .insertInto('sign_in_rules')
    .values(rule)
    .onConflict((conflict) => conflict.column('name').doUpdateSet(rule))
    .execute();
}

/** Asked at every request, so that the rule also holds for sessions that are older than it. */
export const lacksRequiredFactor = async (db: Db<AccountTables>, user: UserRow) =>
  !user.totp_secret && (await isFactorRequired(db));

export const describeFactor = async (
  db: Db<AccountTables>,
  user: UserRow,
): Promise<SecondFactor> => ({
  isOn: user.totp_secret !== null,
  isRequired: await isFactorRequired(db),
  recoveryCodesLeft: recoveryHashesOf(user).length,
});

export const auditAccount = ({ now }: Services, trx: Db, actor: string, summary: string) =>
  addToAudit(trx, { at: now(), action: 'account', actor, summary });

/** For a lost phone, which may itself be signed in. */
export async function resetFactor(
  services: Services,
  trx: Trx<AccountTables>,
  user: UserRow,
  actor: string,
): Promise<void> {
  if (!user.totp_secret) return;
  await updateUser(trx, user, NO_FACTOR);
  await trx.deleteFrom('sessions').where('user_id', '=', user.id).execute();
  await auditAccount(services, trx, actor, `Reset the second factor of ${user.name}.`);
}
