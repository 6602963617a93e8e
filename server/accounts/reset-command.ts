import { parseArgs } from 'node:util';
import type { Command } from '../define-feature.ts';
import { StartupError } from '../startup-error.ts';
import { makeFirstRunLink, makePasswordLink } from './links.ts';
import type { AccountTables } from './tables.ts';
import { allUsers, changeAccounts, userWithEmail } from './users.ts';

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

    const { url } = await changeAccounts(store, async (trx) => {
      const user = email && (await userWithEmail(trx, email));
      if (user) return makePasswordLink(services, trx, user, null);
      const accounts = (await allUsers(trx)).map((one) => `  ${one.email} (${one.role})`);
      const problem = email ? `No account has the email ${email}.` : 'Give the account’s email.';
      throw new StartupError([`${problem} The accounts are:`, ...accounts].join('\n'));
    });
    print(`Open this link within a day to choose a new password for ${email}:`);
    print(url);
  },
};
