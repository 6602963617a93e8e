import { createHash } from 'node:crypto';
import {
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { makeScratchFolder } from '../support/scratch.js';
import { PROJECT_ROOT, startServer } from '../support/server-process.js';
import { seedCopies } from './seed-copies.js';
import { seedOriginals } from './seed-originals.js';

/** About 3 GB. It may be deleted at any time between runs. */
const CACHE = join(tmpdir(), 'hirebell-bench-seeds');
const FILE = 'hirebell.db';

/** A seed is kept until a migration, the file's settings or the seeding changes. */
function stamp() {
  const migrations = 'server/store/migrations';
  const files = [
    ...readdirSync(join(PROJECT_ROOT, migrations)).map((name) => `${migrations}/${name}`),
    'server/store/sqlite.ts',
    ...['cv-text', 'seed-originals', 'seed-copies'].map((name) => `tests/bench/${name}.js`),
  ];
  const hash = createHash('sha256');
  for (const file of files) hash.update(readFileSync(join(PROJECT_ROOT, file)));
  return hash.digest('hex').slice(0, 12);
}

/** Or the system would still be writing it out during a measurement. */
function flush(path) {
  const file = openSync(path, 'r+');
  fsyncSync(file);
  closeSync(file);
}

async function seededFolder(count, cvBytes) {
  const prefix = `${count}-${cvBytes ?? 'small'}-`;
  const folder = join(CACHE, prefix + stamp());
  if (existsSync(folder)) return folder;
  mkdirSync(CACHE, { recursive: true });
  for (const stale of readdirSync(CACHE).filter((name) => name.startsWith(prefix))) {
    rmSync(join(CACHE, stale), { recursive: true });
  }
  const unfinished = mkdtempSync(join(CACHE, prefix));
  await seedOriginals(unfinished, cvBytes);
  seedCopies(join(unfinished, FILE), count);
  flush(join(unfinished, FILE));
  renameSync(unfinished, folder);
  return folder;
}

/** A running server with this many applications. Only with `isChanged` has it a copy of its own. */
export async function startSeededServer({ count, cvBytes, isChanged }, onEnd) {
  let folder = await seededFolder(count, cvBytes);
  if (isChanged) {
    const copy = makeScratchFolder('seeded');
    onEnd(copy.remove);
    copyFileSync(join(folder, FILE), join(copy.path, FILE));
    flush(join(copy.path, FILE));
    folder = copy.path;
  }
  const server = await startServer({ DATA_DIR: folder, RATE_LIMIT_PER_MINUTE: '0' });
  onEnd(server.dispose);
  return server;
}
