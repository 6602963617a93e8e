import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { cookieClient, joinAsOwner, OWNER } from '../../tests/desk/accounts.js';
import { STAFF } from '../../tests/follow-up/outside.js';
import { startScene } from '../../tests/follow-up/scene.js';
import { makePdf } from '../../tests/support/documents.js';
import { makeScratchFolder } from '../../tests/support/scratch.js';
import { describeOnEachDatabase, startApp as start } from '../../tests/support/test-app.js';

const health = async (app) => (await app.request('/api/health')).body;
const warning = async (app) =>
  (await app.desk('/follow-up/health')).body.failing.find(({ id }) => id === 'disk')?.cause;

describeOnEachDatabase('the reserve of disk', ({ startApp }) => {
  test('refuses uploads and tells staff, who can still work', async () => {
    const before = await startApp();
    await before.apply();
    expect(await health(before)).toEqual({ status: 'ok', acceptsApplications: true });
    await before.stop();

    const settings = { ...before.settings, DISK_RESERVE_MB: '1000000000' };
    const { app, mail } = await startScene(startApp, settings);
    const key = randomUUID();
    for (const answer of [await app.apply({}, { key }), await app.contact()]) {
      expect(answer).toMatchObject({ status: 503, body: { code: 'unavailable' } });
      expect(answer.headers.get('Retry-After')).toBe('60');
    }
    expect(await health(app)).toEqual({ status: 'ok', acceptsApplications: false });
    expect(await warning(app)).toContain('no room');
    await app.runner.drain();
    expect(mail.to(STAFF)).toMatchObject([{ subject: expect.stringContaining('no room') }]);
    expect((await app.desk('/export/applications.zip')).status).toBe(200);
    expect((await app.desk('/applications/1', { method: 'DELETE' })).status).toBe(204);
    await app.stop();

    const after = await startApp(before.settings);
    expect(await warning(after)).toBeUndefined();
    expect((await after.apply({}, { key })).status).toBe(201);
  });
});

test('a lack of room that only a write shows is reported until one succeeds', async () => {
  const app = await start();
  const cv = await makePdf('Large', { size: 900_000 });
  await sql`pragma max_page_count = 1`.execute(app.db);
  expect((await app.apply({ cv })).status).toBe(503);
  expect((await health(app)).acceptsApplications).toBe(false);

  await sql`pragma max_page_count = 1000000`.execute(app.db);
  expect((await app.apply({ cv })).status).toBe(201);
  expect((await health(app)).acceptsApplications).toBe(true);
});

/** Undefined where this user may not mount one. */
function mountSmallDisk(megabytes) {
  const { path, remove } = makeScratchFolder('disk');
  const { status } = spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${megabytes}m`, 'tmpfs', path]);
  onTestFinished(() => {
    if (status === 0) spawnSync('umount', ['--lazy', path]);
    remove();
  });
  return status === 0 ? path : undefined;
}

test(
  'on a disk that really fills, staff are warned first, and then sign in, export and make room',
  { tags: 'slow' },
  async ({ skip }) => {
    const folder = mountSmallDisk(96) ?? skip('A tmpfs cannot be mounted here.');
    const before = await start({ DATA_DIR: folder });
    await before.runner.stop(0);
    await joinAsOwner(before);
    const cv = await makePdf('Large', { size: 3e6 });
    const ids = [];
    const warnings = new Set();
    let answer;
    while ((answer = await before.apply({ cv })).status === 201) {
      ids.push(answer.body.applicationId);
      if ((await health(before)).acceptsApplications) warnings.add(await warning(before));
    }
    expect(answer.body.message).toContain('no room');
    expect([...warnings]).toEqual([undefined, expect.stringContaining('less than 48 MB')]);

    await before.desk('/erasures', { json: { applicationIds: ids.splice(0, 3) } });
    expect((await health(before)).acceptsApplications, 'free pages are room').toBe(true);
    expect((await before.apply({ cv })).status).toBe(201);
    await before.stop();

    const app = await start(before.settings);
    await app.runner.stop(0);
    const { bavail, bsize } = statfsSync(folder);
    const filler = join(folder, 'another-program.log');
    writeFileSync(filler, Buffer.alloc(bavail * bsize));
    expect(statfsSync(folder).bavail).toBe(0);
    expect((await health(app)).acceptsApplications).toBe(false);

    const owner = cookieClient(app.url);
    expect((await owner.signIn(OWNER)).status).toBe(200);
    for (const format of ['csv', 'xlsx', 'zip']) {
      expect((await owner.desk(`/export/applications.${format}`)).status, format).toBe(200);
    }
    const erased = await owner.desk('/erasures', { json: { applicationIds: ids } });
    expect(erased).toMatchObject({ status: 200, body: { applications: ids.length } });

    rmSync(filler);
    expect((await health(app)).acceptsApplications).toBe(true);
    expect((await app.apply({ cv })).status).toBe(201);
  },
);
