import { parseArgs } from 'node:util';
import type { Command } from '../define-feature.ts';
import { StartupError } from '../startup-error.ts';
import type { Db } from '../store/store.ts';
import { makeFirstRunLink, makePasswordLink } from './links.ts';
import { resetFactor } from './second-factor/factor.ts';
import type { AccountTables } from './tables.ts';
import { allUsers, changeAccounts, userWithEmail } from './users.ts';

async function requireAccount(db: Db<AccountTables>, email: string | undefined) {
  const user = email && (await userWithEmail(db, email));
  if (user) return user;
  const accounts = (await allUsers(db)).map((one) => `  ${one.email} (${one.role})`);
  const problem = email ? `No account has the email ${email}.` : 'Give the account’s email.';
  throw new StartupError([`${problem} The accounts are:`, ...accounts].join('\n'));
}

export const resetCommand: Command<object, AccountTables> = {
  name: 'user reset',
  usage: '<email>',
  summary: 'Print a one-time link with which a member of staff chooses a new password.',
  async run({ args, openServices, print }) {
    const [email] = parseArgs({ args, allowPositionals: true }).positionals;
    const services = await openServices();
    const { store } = services;

    const firstRunLink = await makeFirstRunLink(services);
    if (firstRunLink) {
      print(`${store.sqlitePath ?? 'The database'} has no account yet. Create the owner’s here:`);
      return print(firstRunLink);
    }

    const { url, user } = await changeAccounts(store, async (trx) => {
      const user = await requireAccount(trx, email);
      return { ...(await makePasswordLink(services, trx, user, null)), user };
    });
    if (user.totp_secret) {
      print('The link asks for a code. If the phone is lost too, run `user reset-second-factor`.');
    }
    print(`Open this link within a day to choose a new password for ${email}:`);
    print(url);
  },
};

export const resetFactorCommand: Command<object, AccountTables> = {
  name: 'user reset-second-factor',
  usage: '<email>',
  summary: 'Remove the second factor of a member of staff who has lost it, and sign them out.',
  async run({ args, openServices, print }) {
    const [email] = parseArgs({ args, allowPositionals: true }).positionals;
    const services = await openServices();
    const hadOne = await changeAccounts(services.store, async (trx) => {
      const user = await requireAccount(trx, email);
      await resetFactor(services, trx, user, 'Command line');
      return user.totp_secret !== null;
    });
    print(
      hadOne
        ? `${email} can sign in with the password alone, and set up a new second factor.`
        : `${email} has no second factor.`,
    );
  },
};
