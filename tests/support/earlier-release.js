import { execFile, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PROJECT_ROOT } from './server-process.js';

const run = promisify(execFile);
const COMMITS = { '0.1.0': 'bdd1506' };
const CACHE = join(PROJECT_ROOT, 'node_modules/.cache/hirebell-releases');

/** False in a shallow clone, or in a copy with no history. */
export const canBuildRelease = (version) =>
  spawnSync('git', ['cat-file', '-e', COMMITS[version]], { cwd: PROJECT_ROOT }).status === 0;

/** The folder of a release built from its commit, with today's packages. Serve it as `root`. */
export async function buildRelease(version) {
  const built = join(CACHE, version);
  if (existsSync(built)) return built;

  mkdirSync(CACHE, { recursive: true });
  const folder = mkdtempSync(`${built}-`);
  const archive = join(folder, 'source.tar');
  await run('git', ['archive', '--output', archive, COMMITS[version]], { cwd: PROJECT_ROOT });
  await run('tar', ['-xf', archive], { cwd: folder });
  symlinkSync(join(PROJECT_ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const env = { ...process.env, NODE_ENV: 'production' };
  await run('npm', ['run', 'build'], { cwd: folder, env });
  // Another test may have built it meanwhile.
  if (existsSync(built)) rmSync(folder, { recursive: true });
  else renameSync(folder, built);
  return built;
}
