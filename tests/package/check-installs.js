// `npm run test:package`: installs the packed tarball and the last commit, each outside the
// checkout, and uses them. It is apart from `npm test` because it needs the registry.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { makePdf } from '../support/documents.js';
import { makeScratchFolder } from '../support/scratch.js';
import { PROJECT_ROOT, startServer } from '../support/server-process.js';
import { offerSqlitePrebuild } from './sqlite-prebuild.js';

const scratch = makeScratchFolder('install');
const env = { ...process.env, ...offerSqlitePrebuild(scratch.path) };
const npm = (cwd, ...args) => execFileSync('npm', args, { cwd, env, stdio: ['ignore', 2, 2] });

async function useInstalled(folder) {
  const version = execFileSync(join(folder, 'node_modules/.bin/hirebell'), ['--version']);
  assert.match(String(version), /^\d+\.\d+\.\d+/);

  const server = await startServer({}, { root: join(folder, 'node_modules/hirebell') });
  try {
    for (const path of ['/', '/find-work', '/kiosk', '/desk', '/sw.js', '/manifest.webmanifest']) {
      assert.equal((await server.request(path)).status, 200, path);
    }
    const cv = await makePdf('Installable');
    const { body } = await server.apply({ cv });
    assert.deepEqual(await server.cvOf(body.applicationId), cv);

    // The text is read by a second process, whose file and packages must be installed too.
    const deadline = Date.now() + 60_000;
    while ((await server.desk('/applications?q=installable')).body.total === 0) {
      assert.ok(Date.now() < deadline, "The CV's text never became searchable.");
      await delay(200);
    }
    assert.equal(await server.stop(), 0);
  } finally {
    await server.dispose();
  }
}

function install(name, source) {
  const folder = join(scratch.path, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  npm(folder, 'install', '--no-audit', '--no-fund', source);
  return folder;
}

try {
  npm(PROJECT_ROOT, 'pack', '--loglevel=warn', '--pack-destination', scratch.path);
  const tarball = readdirSync(scratch.path).find((name) => name.endsWith('.tgz'));
  await useInstalled(install('tarball', join(scratch.path, tarball)));
  await useInstalled(install('git', `git+${pathToFileURL(PROJECT_ROOT).href}`));
  console.log('installs: 2 passed, 0 failed');
} finally {
  scratch.remove();
}
