import { randomBytes } from 'node:crypto';
import { rmSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';

/**
 * A file that holds part of the reserve. Refusing uploads does not keep a log or another program
 * from taking the last byte, and then deleting this lets staff sign in and erase.
 */
export function createBallast(path: string, wanted: number) {
  let size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  return {
    size: () => size,
    async lay() {
      if (size >= wanted) return;
      size = wanted;
      // Zeros would take no room on a disk that compresses.
      await writeFile(path, await promisify(randomBytes)(wanted));
    },
    drop() {
      if (size > 0) rmSync(path, { force: true });
      size = 0;
    },
  };
}
