import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT_ROOT } from '../support/server-process.js';

const PACKAGE = join(PROJECT_ROOT, 'node_modules/better-sqlite3');
const BINDING = 'build/Release/better_sqlite3.node';

/**
 * Packs the checkout's SQLite binding as a prebuilt one, and gives the environment in which npm
 * finds it. Where none can be downloaded, each install would compile the same one again for minutes.
 */
export function offerSqlitePrebuild(folder) {
  if (!existsSync(join(PACKAGE, BINDING))) return {};
  const { version } = JSON.parse(readFileSync(join(PACKAGE, 'package.json'), 'utf8'));
  const { versions, platform, arch } = process;
  const name = `better-sqlite3-v${version}-node-v${versions.modules}-${platform}-${arch}.tar.gz`;
  execFileSync('tar', ['-czf', join(folder, name), '-C', PACKAGE, BINDING]);
  return { npm_config_better_sqlite3_local_prebuilds: folder };
}
