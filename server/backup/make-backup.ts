import { existsSync, mkdirSync, rmSync, statfsSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type Database from 'better-sqlite3';
import type { LastBackup } from '../contract/desk/backups.ts';
import { formatSize } from '../contract/format-size.ts';
import { markDamaged } from '../records/damaged-cvs.ts';
import { StartupError } from '../startup-error.ts';
import { serverState } from '../store/state.ts';
import type { Db } from '../store/store.ts';
import { PRIVATE_FILE, PRIVATE_FOLDER, renameDurably, withFile } from './files.ts';
import { leaveMark } from './history.ts';
import { verifyCopy, type CheckedCv } from './verify.ts';

export const lastBackup = serverState<LastBackup>('last-backup');

export interface BackupOrder {
  live: string;
  target: string;
  at: string;
  /** What must stay free if the backup goes to the database's own disk. */
  reserveBytes?: number;
}

function assertRoom(database: Database.Database, { live, target, reserveBytes = 0 }: BackupOrder) {
  const pragma = (name: string) => Number(database.pragma(name, { simple: true }));
  const folder = dirname(target);
  const isSameDisk = statSync(folder).dev === statSync(live).dev;
  const size = (pragma('page_count') - pragma('freelist_count')) * pragma('page_size');
  const needed = size + (isSameDisk ? reserveBytes : 0);
  const { bavail, bsize, blocks } = statfsSync(folder);
  // Some network drives give no figures at all.
  if (blocks === 0 || bavail * bsize >= needed) return;
  throw new StartupError(
    `There is no room in ${folder}: a backup needs ${formatSize(needed)} free, and there is ${formatSize(bavail * bsize)}.`,
  );
}

/** A database that is full, or of an earlier release, takes no notes and is backed up all the same. */
const tryToNote = (note: Promise<unknown>) => note.catch(() => {});

async function noteDamage(db: Db, cvs: CheckedCv[], at: string) {
  for (const { id } of cvs) await tryToNote(markDamaged(db, id, new Date(at)));
}

/** Holds up its own thread until it is done, and no writer. Gives the CVs that were damaged already. */
export async function makeBackup(order: BackupOrder): Promise<CheckedCv[]> {
  const { live, target, at } = order;
  if (!existsSync(live)) throw new StartupError(`There is no database at ${live}. Check DATA_DIR.`);
  if (existsSync(target)) {
    throw new StartupError(`${target} already exists. Name a new file, or a folder.`);
  }
  mkdirSync(dirname(target), { recursive: true, mode: PRIVATE_FOLDER });
  const partial = `${target}.${process.pid}.partial`;
  const refusal = (fault: string) =>
    new StartupError(`${live} was not backed up, because ${fault}.`);

  return withFile(live, async ({ db, database }) => {
    database.pragma('synchronous = full');
    assertRoom(database, order);
    await tryToNote(leaveMark(db));
    writeFileSync(partial, '', { mode: PRIVATE_FILE });
    // One snapshot. SQLite's backup API would start again after every write.
    database.prepare('vacuum into ?').run(partial);
    const damaged = await withFile(partial, async (copy) => {
      const found = verifyCopy(copy.database, refusal);
      await noteDamage(copy.db, found, at);
      return found;
    });
    renameDurably(partial, target);
    await noteDamage(db, damaged, at);
    await tryToNote(lastBackup.write(db, { at, path: target, bytes: statSync(target).size }));
    return damaged;
  }).finally(() => rmSync(partial, { force: true }));
}
