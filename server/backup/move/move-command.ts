import { parseArgs } from 'node:util';
import { sql } from 'kysely';
import type { Command, CommandContext } from '../../define-feature.ts';
import { counted } from '../../records/audit.ts';
import { describeDamage, listDamagedCvs } from '../../records/damaged-cvs.ts';
import type { Settings } from '../../settings.ts';
import { StartupError } from '../../startup-error.ts';
import { migrate } from '../../store/migrate.ts';
import { tableNames } from '../../store/schema.ts';
import { sqlitePathIn } from '../../store/sqlite.ts';
import type { Db, Store } from '../../store/store.ts';
import { explainingErrors } from '../errors.ts';
import { claimLive } from '../live-database.ts';
import { withPostgres } from '../postgres-url.ts';
import { moveAll } from './move-all.ts';

const USAGE = '[URL, or else DATABASE_URL]';

function claim(path: string) {
  const claimed = claimLive(path);
  if (!claimed) throw new StartupError(`There is no database at ${path}. Check DATA_DIR.`);
  return claimed;
}

/** One transaction, the schema included: a move that is cut short leaves the target empty. */
function fill(store: Store, source: Db, settings: Settings) {
  return store.transaction(async (trx) => {
    const target = { ...store, db: trx };
    await store.lock(trx, 'migrations');
    if ((await tableNames(target)).length > 0) {
      throw new StartupError(
        'That PostgreSQL database is not empty, so nothing was moved. Name one that has no tables, and on which no server has started.',
      );
    }
    await migrate({ ...store, transaction: (work) => work(trx) }, settings);
    const counts = await moveAll({ db: source, dialect: 'sqlite' }, target);
    return { counts, damaged: await listDamagedCvs(trx) };
  });
}

async function move({ args, settings, openServices, print }: CommandContext<unknown>) {
  const [url = settings.DATABASE_URL, ...more] = parseArgs({
    args,
    allowPositionals: true,
  }).positionals;
  if (!url || more.length > 0) throw new StartupError(`Usage: hirebell move-to-postgres ${USAGE}`);
  const path = sqlitePathIn(settings.DATA_DIR);

  const { counts, damaged } = await withPostgres(url, async (store) => {
    // It is upgraded first, but never under a server that is running.
    claim(path).close();
    await (await openServices({ DATABASE_URL: '' })).store.close();
    const source = claim(path);
    try {
      const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(source.db);
      if (rows[0]?.quick_check !== 'ok') {
        throw new StartupError(`${path} is damaged, so nothing was moved. Restore a backup first.`);
      }
      return await fill(store, source.db, settings);
    } finally {
      source.close();
    }
  });

  const count = (table: string, noun: string) => counted(counts.get(table) ?? 0, noun);
  const rows = [...counts.values()].reduce((sum, it) => sum + it, 0);
  print(
    `Moved ${count('applications', 'application')}, ${count('messages', 'message')} and ${count('cvs', 'CV')}.`,
  );
  print(
    `Read back ${counted(rows, 'row')} in ${counted(counts.size, 'table')}, and all are the same.`,
  );
  if (damaged.length > 0) print(`${describeDamage(damaged)}, as in SQLite. See hirebell mend-cvs.`);
  print('Set DATABASE_URL to that database, arrange its backups, and start the server.');
  print(`Then delete ${path}: no erasure reaches it any more.`);
}

export const moveCommand: Command = {
  name: 'move-to-postgres',
  usage: USAGE,
  summary:
    'Copy everything into an empty PostgreSQL database, and verify it. Stop the server first.',
  run: (context) => explainingErrors('The move', () => move(context)),
};
