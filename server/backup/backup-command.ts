import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import type { Command } from '../define-feature.ts';
import { describeDamage } from '../records/damaged-cvs.ts';
import { StartupError } from '../startup-error.ts';
import { explainingErrors } from './errors.ts';
import { livePath, stampOf } from './files.ts';
import { makeBackup } from './make-backup.ts';
import type { BackupSettings } from './settings.ts';

function targetFor(place: string, now: Date): string {
  const isFolder =
    /[/\\]$/.test(place) || statSync(place, { throwIfNoEntry: false })?.isDirectory();
  return resolve(place, isFolder ? `hirebell-${stampOf(now)}.db` : '');
}

export const backupCommand: Command<BackupSettings> = {
  name: 'backup',
  usage: '[file or folder]',
  summary: 'Copy the SQLite database, CVs included, and check the copy. The server may be running.',
  run: ({ args, settings, print }) =>
    explainingErrors('The backup', async () => {
      const [place, ...more] = parseArgs({ args, allowPositionals: true }).positionals;
      if (more.length > 0) throw new StartupError('Usage: hirebell backup [file or folder]');
      const now = new Date();
      const folder = settings.BACKUP_DIR ?? join(settings.DATA_DIR, 'backups');
      const target = targetFor(place ?? `${folder}/`, now);
      const damaged = await makeBackup({ live: livePath(settings), target, at: now.toISOString() });
      print(`Backed up to ${target}`);
      if (damaged.length === 0) return;
      print(`${describeDamage(damaged)}, here and in the backup. See hirebell mend-cvs.`);
    }),
};
