// Installs and builds whatever is missing or stale, so that `npm start` and `npm test` need nothing
// before them. It runs before any package is installed, so it uses only Node's own modules.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PACKAGES_STAMP = 'node_modules/.hirebell-installed';
const BUILD_STAMP = 'dist/.built-from';
const BUILD_INPUTS = [
  'app',
  'kiosk',
  'public',
  'server',
  'sw',
  'index.html',
  'manifest.webmanifest',
  'package-lock.json',
  'tsconfig.base.json',
  'vite.config.ts',
];

function npm(args, environment) {
  const { status } = spawnSync(`npm ${args}`, {
    shell: true,
    // On stderr, because `npm pack` keeps stdout for the tarball's name.
    stdio: ['ignore', 2, 2],
    env: { ...process.env, ...environment },
  });
  if (status === 0) return;
  console.error(`\nSet-up stopped: "npm ${args}" failed. Its own message is above.`);
  process.exit(1);
}

function filesIn(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return /\.(test\.js|tsbuildinfo)$/.test(path) ? [] : [path];
  return readdirSync(path)
    .toSorted()
    .flatMap((name) => filesIn(join(path, name)));
}

function digest(paths) {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

const isStamped = (file, stamp) => existsSync(file) && readFileSync(file, 'utf8') === stamp;

// SQLite's binding is built for one version of Node.
const packagesStamp = () => `${digest(['package-lock.json'])} ${process.versions.modules}`;

function build() {
  const stamp = digest(BUILD_INPUTS);
  if (isStamped(BUILD_STAMP, stamp)) return;
  console.error('Building Hirebell...');
  rmSync('dist', { recursive: true, force: true });
  npm('run --silent build', { NODE_ENV: 'production' });
  writeFileSync(BUILD_STAMP, stamp);
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Hirebell needs Node.js 20.19 or later. This is ${process.versions.node}.`);
  process.exit(1);
}

process.chdir(dirname(fileURLToPath(import.meta.url)));
if (process.argv.includes('--after-install')) {
  writeFileSync(PACKAGES_STAMP, packagesStamp());
} else if (!isStamped(PACKAGES_STAMP, packagesStamp())) {
  console.error('Installing packages. Where SQLite has to be compiled, this takes a few minutes.');
  npm('ci --include=dev --no-audit --no-fund');
}
build();
