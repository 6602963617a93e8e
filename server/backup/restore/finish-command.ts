import { parseArgs } from 'node:util';
import type { Command, CommandContext } from '../../define-feature.ts';
import { StartupError } from '../../startup-error.ts';
import { explainingErrors } from '../errors.ts';
import { readHistory } from '../history.ts';
import { withPostgres } from '../postgres-url.ts';
import { tableNames } from '../../store/schema.ts';
import { prepare } from './prepare.ts';

const USAGE = '[URL of the replaced database]';

async function finish({ args, settings, openServices, print }: CommandContext<unknown>) {
  const [oldUrl, ...more] = parseArgs({ args, allowPositionals: true }).positionals;
  if (more.length > 0) throw new StartupError(`Usage: hirebell finish-restore ${USAGE}`);
  const url = settings.DATABASE_URL;
  if (!url || url === oldUrl) {
    throw new StartupError('Set DATABASE_URL to the database that the dump was restored into.');
  }
  const history = await withPostgres(url, async (store) => {
    if ((await tableNames(store)).includes('submissions')) return readHistory(store);
    throw new StartupError('DATABASE_URL names no Hirebell database. Run pg_restore first.');
  });
  const notes = oldUrl
    ? await withPostgres(oldUrl, async ({ db }) => prepare(await openServices(), db, history))
    : await prepare(await openServices(), undefined, history);
  print('The restored database is ready to serve.');
  notes.forEach((note) => print(note));
}

export const finishRestoreCommand: Command = {
  name: 'finish-restore',
  usage: USAGE,
  summary: 'On PostgreSQL, make a restored dump fit to serve. Run it before any instance starts.',
  run: (context) => explainingErrors('The restore', () => finish(context)),
};
