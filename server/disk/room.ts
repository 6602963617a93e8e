import { statfsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { sql } from 'kysely';
import { MEGABYTE } from '../contract/format-size.ts';
import type { Store } from '../store/store.ts';
import { createBallast } from './ballast.ts';

const DEFAULT_RESERVE = 500 * MEGABYTE;
const LARGEST_BALLAST = 64 * MEGABYTE;

export type Level = 'ample' | 'low' | 'full';

/** SQLite's disk. With PostgreSQL, the one where uploads and exports wait. */
export function createRoom(store: Store, reserveMegabytes: number | undefined) {
  const { sqlitePath } = store;
  const folder = sqlitePath ? dirname(sqlitePath) : tmpdir();

  function disk() {
    const { bavail, blocks, bsize } = statfsSync(folder);
    return { free: bavail * bsize, size: blocks * bsize };
  }

  const reserve =
    reserveMegabytes === undefined
      ? Math.min(DEFAULT_RESERVE, disk().size / 4)
      : reserveMegabytes * MEGABYTE;
  const ballastSize = Math.floor(Math.min(reserve / 4, LARGEST_BALLAST));
  const ballast = sqlitePath ? createBallast(join(folder, 'reserve'), ballastSize) : undefined;

  /** Erasure does not shrink the file. It leaves pages that the next CVs fill. */
  async function freeInDatabase(): Promise<number> {
    if (!sqlitePath) return 0;
    const { rows } = await sql<{ bytes: number }>`select freelist_count * page_size as bytes
      from pragma_freelist_count, pragma_page_size`.execute(store.db);
    return rows[0]?.bytes ?? 0;
  }

  return {
    reserve,

    measure: async () => ({ onDisk: disk().free, inDatabase: await freeInDatabase() }),

    /** `underWay` bytes of an upload may be on this very disk already, and do not count against it. */
    async level(underWay = 0): Promise<Level> {
      const onDisk = disk().free + (ballast?.size() ?? 0) + underWay;
      if (onDisk >= 2 * reserve) return 'ample';
      // Every write passes through the log, which free pages do nothing for.
      if (onDisk < reserve / 2) return 'full';
      const room = onDisk + (await freeInDatabase());
      if (room < reserve) return 'full';
      return room < 2 * reserve ? 'low' : 'ample';
    },

    /** Only a disk that is running low carries the ballast. */
    async tendBallast() {
      const { free } = disk();
      if (free >= 2 * reserve) ballast?.drop();
      else if (free >= 3 * ballastSize) await ballast?.lay();
    },

    makeRoomForStaff() {
      if (ballast?.size() && disk().free < ballastSize) ballast.drop();
    },
  };
}
