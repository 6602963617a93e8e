import { existsSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import Database from 'better-sqlite3';
import type { Command } from '../define-feature.ts';
import { StartupError } from '../startup-error.ts';
import {
  explainingFileErrors,
  livePath,
  PRIVATE_FILE,
  PRIVATE_FOLDER,
  renameDurably,
  stampOf,
} from './files.ts';
import { findFault } from './verify.ts';

function targetFor(place: string): string {
  const isFolder =
    /[/\\]$/.test(place) || statSync(place, { throwIfNoEntry: false })?.isDirectory();
  return resolve(place, isFolder ? `hirebell-${stampOf(new Date())}.db` : '');
}

/** One snapshot, which holds up no writer. SQLite's backup API starts again after every write. */
function copyLive(live: string, copy: string) {
  writeFileSync(copy, '', { mode: PRIVATE_FILE });
  const database = new Database(live, { fileMustExist: true });
  try {
    database.prepare('vacuum into ?').run(copy);
  } finally {
    database.close();
  }
}

function backUp(live: string, target: string) {
  if (!existsSync(live)) throw new StartupError(`There is no database at ${live}. Check DATA_DIR.`);
  if (existsSync(target)) {
    throw new StartupError(`${target} already exists. Name a new file, or a folder.`);
  }
  mkdirSync(dirname(target), { recursive: true, mode: PRIVATE_FOLDER });
  const partial = `${target}.${process.pid}.partial`;
  try {
    copyLive(live, partial);
    const fault = findFault(partial);
    if (fault) throw new StartupError(`${live} was not backed up, because ${fault}.`);
    renameDurably(partial, target);
  } finally {
    rmSync(partial, { force: true });
  }
}

export const backupCommand: Command = {
  name: 'backup',
  usage: '[file or folder]',
  summary: 'Copy the SQLite database, CVs included, and check the copy. The server may be running.',
  run: ({ args, settings, print }) =>
    explainingFileErrors('The backup', () => {
      const [place, ...more] = parseArgs({ args, allowPositionals: true }).positionals;
      if (more.length > 0) throw new StartupError('Usage: hirebell backup [file or folder]');
      const target = targetFor(place ?? join(settings.DATA_DIR, 'backups/'));
      backUp(livePath(settings), target);
      print(`Backed up to ${target}`);
    }),
};
