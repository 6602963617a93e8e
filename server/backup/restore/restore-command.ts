import { chmodSync, copyFileSync, existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Command, CommandContext } from '../../define-feature.ts';
import { describeDamage, listDamagedCvs, markDamaged } from '../../records/damaged-cvs.ts';
import { StartupError } from '../../startup-error.ts';
import { sqlitePathIn } from '../../store/sqlite.ts';
import { explainingErrors, unlessRefused } from '../errors.ts';
import { livePath, PRIVATE_FILE, PRIVATE_FOLDER, renameDurably, withFile } from '../files.ts';
import { readHistory } from '../history.ts';
import { claimLive, setAside } from '../live-database.ts';
import { verifyCopy } from '../verify.ts';
import { prepare } from './prepare.ts';

const USAGE = '<file> [--allow-damaged-cvs]';

/** The backup itself is only ever read, and the live database is untouched until all is ready. */
function stage(backup: string, staged: string, allowsDamage: boolean) {
  rmSync(dirname(staged), { recursive: true, force: true });
  mkdirSync(dirname(staged), { recursive: true, mode: PRIVATE_FOLDER });
  // A data folder that was copied by hand has its latest commits in the log.
  for (const suffix of existsSync(`${backup}-wal`) ? ['', '-wal'] : ['']) {
    copyFileSync(backup + suffix, staged + suffix);
    chmodSync(staged + suffix, PRIVATE_FILE);
  }
  const refusal = (fault: string, advice = '') =>
    new StartupError(`${backup} cannot be restored: ${fault}. Nothing was changed.${advice}`);

  return withFile(staged, async ({ db, database }) => {
    const damaged = verifyCopy(database, refusal);
    // Damage that the backup did not start with means that the file is decaying. Another may be whole.
    const known = (await unlessRefused(() => listDamagedCvs(db))) ?? [];
    const fresh = damaged.filter((cv) => !known.some(({ id }) => id === cv.id));
    if (fresh.length > 0 && !allowsDamage) {
      const advice = ' To restore all the rest, add --allow-damaged-cvs.';
      throw refusal(describeDamage(fresh).replace('The', 'the'), advice);
    }
    return { damaged, history: await readHistory({ db, dialect: 'sqlite' }) };
  });
}

async function restore({ args, settings, openServices, print }: CommandContext<unknown>) {
  const options = { 'allow-damaged-cvs': { type: 'boolean', default: false } } as const;
  const { positionals, values } = parseArgs({ args, options, allowPositionals: true });
  const [file, ...more] = positionals;
  if (!file || more.length > 0) throw new StartupError(`Usage: hirebell restore ${USAGE}`);
  const live = livePath(settings);
  const backup = resolve(file);
  if (!statSync(backup, { throwIfNoEntry: false })?.isFile()) {
    throw new StartupError(`There is no file at ${backup}.`);
  }
  if (backup === live) throw new StartupError(`${live} is the live database. Name a backup.`);

  const staging = join(dirname(live), 'restoring');
  const staged = sqlitePathIn(staging);
  const replaced = claimLive(live);
  try {
    const { damaged, history } = await stage(backup, staged, values['allow-damaged-cvs']);
    const services = await openServices({ DATA_DIR: staging });
    const notes: string[] = [];
    try {
      for (const { id } of damaged) await markDamaged(services.store.db, id, services.now());
      notes.push(...(await prepare(services, replaced?.db, history)));
      const remaining = await listDamagedCvs(services.store.db);
      if (remaining.length > 0) notes.push(`${describeDamage(remaining)}. See hirebell mend-cvs.`);
    } finally {
      await services.store.close();
    }
    replaced?.close();
    const kept = setAside(live, services.now());
    renameDurably(staged, live);
    print(`Restored ${backup}`);
    if (kept) print(`The database that it replaced is kept as ${kept}`);
    notes.forEach((note) => print(note));
  } finally {
    replaced?.close();
    rmSync(staging, { recursive: true, force: true });
  }
}

export const restoreCommand: Command = {
  name: 'restore',
  usage: USAGE,
  summary: 'Put a backup in place of the SQLite database, which is kept. Stop the server first.',
  run: (context) => explainingErrors('The restore', () => restore(context)),
};
