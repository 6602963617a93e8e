// Writes tests/releases/<version>/ with the built product, for every later version to open.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { findPostgres, startCluster } from '../support/postgres.js';
import { PROJECT_ROOT, runHirebell, startServer } from '../support/server-process.js';
import { withCleanUp } from '../support/with-clean-up.js';
import { recordKiosk, recordSiteOutbox } from './record-devices.js';
import { deskAnswers, fillServer } from './record-server.js';
import { RELEASES_FOLDER } from './versions.js';

const { version } = JSON.parse(readFileSync(join(PROJECT_ROOT, 'package.json'), 'utf8'));
const folder = join(RELEASES_FOLDER, version);
if (existsSync(folder)) throw new Error(`${version} is recorded already. Raise the version first.`);

const files = {};
const json = (value) => `${JSON.stringify(value, null, 1)}\n`;
const facts = async (server, submissions) =>
  json({ recordedAt: new Date(), submissions, answers: await deskAnswers(server) });

await withCleanUp(async (onEnd) => {
  const server = await startServer();
  onEnd(server.dispose);
  const { event, submissions } = await fillServer(server);
  const site = await recordSiteOutbox(server, onEnd);
  const kiosk = await recordKiosk(server, event, onEnd);
  const { DATA_DIR } = server.settings;
  Object.assign(files, {
    'openapi.json': json((await server.request('/api/openapi.json')).body),
    'site-outbox.json': site.storage,
    'kiosk-outbox.json': kiosk.storage,
    'rescue.age': kiosk.rescueFile,
    'devices.json': json({ site: { waiting: site.waiting }, kiosk: kiosk.facts }),
    'sqlite.json': await facts(server, submissions),
  });
  await server.stop();
  // Before the backup, which notes its own path in the database.
  files['sqlite.db.gz'] = gzipSync(readFileSync(join(DATA_DIR, 'hirebell.db')));
  await runHirebell(['backup', join(DATA_DIR, 'backup.db')], { DATA_DIR });
  files['backup.db.gz'] = gzipSync(readFileSync(join(DATA_DIR, 'backup.db')));
});

await withCleanUp(async (onEnd) => {
  const cluster = await startCluster();
  onEnd(cluster.remove);
  const server = await startServer({ DATABASE_URL: cluster.url });
  onEnd(server.dispose);
  files['postgres.json'] = await facts(server, (await fillServer(server)).submissions);
  await server.stop();
  const dump = execFileSync(join(findPostgres(), 'pg_dump'), [
    '--inserts',
    '--no-owner',
    cluster.url,
  ]);
  // Lines that begin with a backslash are for psql alone.
  files['postgres.sql.gz'] = gzipSync(String(dump).replace(/^\\.*$/gm, ''));
});

mkdirSync(folder);
for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
console.log(`Recorded ${version}: ${Object.keys(files).join(', ')}`);
