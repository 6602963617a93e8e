import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { cookieClient, OWNER } from '../desk/accounts.js';
import { sha256 } from '../support/documents.js';
import { runSql } from '../support/postgres.js';
import { runHirebell } from '../support/server-process.js';
import { freshDatabase, startApp } from '../support/test-app.js';
import { send } from './record-server.js';
import { RELEASES } from './versions.js';

async function expectWhole(settings, { recordedAt, submissions, answers }) {
  const app = await startApp(settings, { startsAt: recordedAt });
  for (const [path, body] of Object.entries(answers)) {
    expect((await app.desk(path)).body, path).toMatchObject(body);
  }
  const applications = await app.applications();
  for (const { applicationId, cv } of applications) {
    expect(sha256(await app.cvOf(applicationId))).toBe(cv.sha256);
  }
  expect((await cookieClient(app.url).signIn(OWNER)).status).toBeLessThan(300);

  for (const submission of submissions) {
    // An erased application's receipt has lost its link.
    const { screeningUrl, ...receipt } = submission.receipt;
    const isKept = applications.some(({ reference }) => reference === receipt.reference);
    const body = { ...receipt, ...(isKept && screeningUrl && { screeningUrl }) };
    expect(await send(app, submission)).toMatchObject({ status: 200, body });
  }
  expect(await app.applications(), 'after the replays').toEqual(applications);
  expect((await app.apply()).body.applicationId).toBeGreaterThan(submissions.length);
}

describe.each(RELEASES)('what $version stored opens whole', ({ bytes, json }) => {
  test('its SQLite database', async () => {
    const settings = await freshDatabase('sqlite');
    writeFileSync(join(settings.DATA_DIR, 'hirebell.db'), gunzipSync(bytes('sqlite.db.gz')));
    await expectWhole(settings, json('sqlite.json'));
  });

  test('its backup', { tags: 'slow' }, async () => {
    const settings = await freshDatabase('sqlite');
    const backup = join(settings.DATA_DIR, 'backup.db');
    writeFileSync(backup, gunzipSync(bytes('backup.db.gz')));
    expect(await runHirebell(['restore', backup], settings)).toMatchObject({ code: 0 });
    const { answers, ...facts } = json('sqlite.json');
    // A restore withdraws pairing codes, and is itself recorded.
    const records = Object.entries(answers).filter(([path]) =>
      /^\/(applications|messages)/.test(path),
    );
    await expectWhole(settings, { ...facts, answers: Object.fromEntries(records) });
  });

  test.skipIf(!process.env.TEST_DATABASE_URL)(
    'its PostgreSQL database',
    { tags: 'postgres' },
    async () => {
      const settings = await freshDatabase('postgres');
      await runSql(settings.DATABASE_URL, String(gunzipSync(bytes('postgres.sql.gz'))));
      await expectWhole(settings, json('postgres.json'));
    },
  );
});
