import { chmodSync, copyFileSync, existsSync, mkdirSync, rmSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Command, CommandContext } from '../define-feature.ts';
import { addToAudit, counted } from '../records/audit.ts';
import { scrubFiles } from '../records/scrub.ts';
import type { Services } from '../services.ts';
import { StartupError } from '../startup-error.ts';
import { sqlitePathIn } from '../store/sqlite.ts';
import type { Db } from '../store/store.ts';
import { carryOver } from './carry-over.ts';
import {
  explainingFileErrors,
  livePath,
  PRIVATE_FILE,
  PRIVATE_FOLDER,
  renameDurably,
} from './files.ts';
import { holdOutboundJobs } from './held-jobs.ts';
import { claimLive, setAside } from './replaced-database.ts';
import { findFault } from './verify.ts';

/** The backup itself is only ever read, and the live database is untouched until all is ready. */
function stage(backup: string, staged: string) {
  rmSync(dirname(staged), { recursive: true, force: true });
  mkdirSync(dirname(staged), { recursive: true, mode: PRIVATE_FOLDER });
  // A data folder that was copied by hand has its latest commits in the log.
  for (const suffix of existsSync(`${backup}-wal`) ? ['', '-wal'] : ['']) {
    copyFileSync(backup + suffix, staged + suffix);
    chmodSync(staged + suffix, PRIVATE_FILE);
  }
  const fault = findFault(staged);
  if (fault) throw new StartupError(`${backup} cannot be restored: ${fault}. Nothing was changed.`);
}

/** Makes the staged copy fit to serve, and gives what the operator should know of it. */
async function prepare(services: Services, replaced: Db | undefined): Promise<string[]> {
  const { store, now } = services;
  const { carried, missed } = await carryOver(services, replaced);
  const held = await store.transaction(async (trx) => {
    for (const feature of services.features) await feature.afterRestore?.(trx);
    const count = await holdOutboundJobs(trx);
    const summary = `Restored a backup, and held ${counted(count, 'outbound job')}.`;
    await addToAudit(trx, { at: now(), action: 'restore', actor: 'Command line', summary });
    return count;
  });
  await scrubFiles(services, { aborted: false });
  return [
    carried.length > 0 && `Brought up to date from it: ${carried.join(', ')}.`,
    missed.length > 0 && `Check these, which are as the backup had them: ${missed.join(', ')}.`,
    held > 0 && `Held ${counted(held, 'outbound job')}, for the owner to decide on in the desk.`,
    'Staff must sign in again. Open invitations and pairing codes no longer work.',
  ].filter((line) => line !== false);
}

async function restore({ args, settings, openServices, print }: CommandContext<unknown>) {
  const [file, ...more] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!file || more.length > 0) throw new StartupError('Usage: hirebell restore <file>');
  const live = livePath(settings);
  const backup = resolve(file);
  if (!statSync(backup, { throwIfNoEntry: false })?.isFile()) {
    throw new StartupError(`There is no file at ${backup}.`);
  }
  if (backup === live) throw new StartupError(`${live} is the live database. Name a backup.`);

  const staging = join(dirname(live), 'restoring');
  const replaced = claimLive(live);
  try {
    stage(backup, sqlitePathIn(staging));
    const services = await openServices({ DATA_DIR: staging });
    const notes = await prepare(services, replaced?.db).finally(services.store.close);
    replaced?.close();
    const kept = setAside(live, services.now());
    renameDurably(sqlitePathIn(staging), live);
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
  usage: '<file>',
  summary: 'Put a backup in place of the SQLite database, which is kept. Stop the server first.',
  run: (context) => explainingFileErrors('The restore', () => restore(context)),
};
