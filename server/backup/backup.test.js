/** @module-tag slow */
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import {
  cookieClient,
  joinAsOwner,
  joinByInvitation,
  OWNER,
  RECRUITER,
} from '../../tests/desk/accounts.js';
import { makePdf, sha256 } from '../../tests/support/documents.js';
import { runHirebell } from '../../tests/support/server-process.js';
import { freshDatabase, startApp } from '../../tests/support/test-app.js';

const DELETE = { method: 'DELETE' };
const liveFile = ({ DATA_DIR }) => join(DATA_DIR, 'hirebell.db');

async function succeed(args, settings) {
  const { code, stdout, stderr } = await runHirebell(args, settings);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return stdout;
}

const backUp = async ({ settings }) => /to (.+)\n/.exec(await succeed(['backup'], settings))[1];

async function restoreAndStart(backup, { settings, stop }) {
  await stop?.();
  const output = await succeed(['restore', backup], settings);
  return { ...(await startApp(settings)), output };
}

test('a backup taken under load restores whole, on another machine', async () => {
  const app = await startApp({ RATE_LIMIT_PER_MINUTE: '0' });
  const cv = await makePdf('Load', { size: 60_000 });
  const receipts = [];
  let isLoading = true;
  const clients = Array.from({ length: 4 }, async () => {
    while (isLoading) receipts.push(await app.apply({ cv }));
  });
  await expect.poll(() => receipts.length).toBeGreaterThan(20);
  const acknowledged = receipts.map(({ body }) => body.applicationId);

  const backup = await backUp(app);
  isLoading = false;
  await Promise.all(clients);
  const restored = await restoreAndStart(backup, { settings: await freshDatabase() });

  expect(receipts.filter(({ status }) => status !== 201)).toEqual([]);
  expect(statSync(backup).mode & 0o077).toBe(0);
  const ids = (await restored.applications()).map(({ applicationId }) => applicationId);
  expect(ids).toEqual(expect.arrayContaining(acknowledged));
  for (const id of ids) expect(sha256(await restored.cvOf(id))).toBe(sha256(cv));
  expect((await restored.desk('/applications?q=applicant')).body.total).toBe(ids.length);
});

test('a restore reapplies erasures, reissues no number, and keeps what it replaces', async () => {
  const app = await startApp();
  const [early, late] = [randomUUID(), randomUUID()];
  await app.apply({ name: 'Test Namesecret' }, { key: early });
  await app.apply({ name: 'Test Kept' });
  const backup = await backUp(app);
  await app.apply({ name: 'Test Namesecret' }, { key: late });
  await app.apply({ name: 'Test Lost' });
  for (const id of [1, 3]) await app.desk(`/applications/${id}`, DELETE);

  await app.stop();
  const output = await succeed(['restore', backup], app.settings);
  expect(readFileSync(liveFile(app.settings)).includes('amesecret')).toBe(false);
  const restored = await startApp(app.settings);

  expect(output).not.toContain('Check these');
  expect((await restored.apply({}, { key: early })).body.applicationId).toBe(1);
  expect((await restored.apply({}, { key: late })).body.applicationId).toBe(3);
  expect(await restored.applications()).toMatchObject([{ name: 'Test Kept' }]);
  expect((await restored.apply()).body.applicationId).toBe(5);
  const { items } = (await restored.desk('/audit')).body;
  expect(items.map(({ action }) => action)).toEqual(['restore', 'erasure', 'erasure']);

  const undone = await restoreAndStart(/kept as (.+)\n/.exec(output)[1], restored);
  expect(await undone.applications()).toMatchObject([{ name: 'Test Lost' }, { name: 'Test Kept' }]);
});

test('a restore brings back no removed colleague, revoked tablet or discarded CV', async () => {
  const app = await startApp();
  const owner = await joinAsOwner(app);
  const recruiter = await joinByInvitation(app, owner);
  async function pairTablet() {
    const { body } = await app.desk('/events', { json: { name: randomUUID(), timeZone: 'UTC' } });
    const tablet = { code: body.pairingCode, tabletId: randomUUID(), name: 'Test tablet' };
    return { ...tablet, ...(await app.request('/api/tablets/pair', { json: tablet })).body };
  }
  const revoked = await pairTablet();
  await app.apply({ cv: await makePdf('Discarded') });
  await app.runner.drain();
  const backup = await backUp(app);
  const pairedLater = await pairTablet();
  await owner.desk('/team/members/2', DELETE);
  await app.desk(`/tablets/${revoked.tabletId}/token`, DELETE);
  const cvs = app.db.selectFrom('cvs').select(['submission_key', 'sha256']);
  await app.db.insertInto('discarded_cvs').expression(cvs).execute();

  const restored = await restoreAndStart(backup, app);

  const oldSession = { headers: { Cookie: recruiter.cookie() } };
  expect((await restored.request('/api/desk/applications', oldSession)).status).toBe(401);
  expect((await cookieClient(restored.url).signIn(RECRUITER)).status).toBe(401);
  expect((await cookieClient(restored.url).signIn(OWNER)).status).toBeLessThan(300);
  expect((await restored.contact({}, { token: revoked.token })).status).toBe(401);
  expect((await restored.contact({}, { token: pairedLater.token })).status).toBe(201);
  expect(await restored.applications()).toMatchObject([{ cv: null }]);
  expect((await restored.desk('/applications?q=discarded')).body.total).toBe(0);
});

test('a restore holds outbound jobs unless they were sent, and keeps a stop on calls', async () => {
  const app = await startApp();
  const { key } = (await app.apply()).body;
  for (const type of ['sent', 'unsent', 'call-follow', 'ours']) {
    await app.services.jobs.add(app.db, { type, submissionKey: key, isOutbound: type !== 'ours' });
  }
  const backup = await backUp(app);
  const stop = { submission_key: key, stopped_by: 'applicant', stopped_at: '' };
  await app.db.insertInto('call_stops').values(stop).execute();
  await app.db
    .updateTable('jobs')
    .set({ state: 'done' })
    .where('type', 'in', ['sent', 'call-follow', 'ours'])
    .execute();

  const restored = await restoreAndStart(backup, app);

  expect(await restored.db.selectFrom('call_stops').selectAll().execute()).toMatchObject([stop]);
  expect(restored.notices.join()).toContain('held 2 outbound jobs');
  const held = await restored.db
    .selectFrom('jobs')
    .select('type')
    .where('state', '=', 'held')
    .orderBy('type')
    .execute();
  expect(held).toEqual([{ type: 'call-follow' }, { type: 'unsent' }]);
  const ours = restored.db.selectFrom('jobs').select('state').where('type', '=', 'ours');
  expect(await ours.execute()).toEqual([{ state: 'pending' }]);
});

test('a restore replaces a ruined database, and says what it could not bring up to date', async () => {
  const app = await startApp();
  await joinAsOwner(app);
  await app.apply();
  const backup = await backUp(app);
  await app.stop();
  const ruin = Buffer.alloc(8192, 'ruin');
  writeFileSync(liveFile(app.settings), ruin);

  const restored = await restoreAndStart(backup, app);

  expect(restored.output).toMatch(/Check these.*erasures.*staff/);
  expect(readFileSync(/kept as (.+)\n/.exec(restored.output)[1])).toEqual(ruin);
  expect(await restored.applications()).toHaveLength(1);

  const startedEmpty = await startApp();
  const elsewhere = await restoreAndStart(backup, startedEmpty);
  expect((await cookieClient(elsewhere.url).signIn(OWNER)).status).toBeLessThan(300);
});

test('what cannot be done is refused with its cause, and changes nothing', async () => {
  const app = await startApp();
  await app.apply({ cv: Buffer.from('{\\rtf1 intact}'), cvName: 'cv.doc' });
  const backup = await backUp(app);
  async function expectRefusal(args, cause, settings = app.settings) {
    const { code, stderr } = await runHirebell(args, settings);
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(cause) });
    expect(stderr).not.toContain('    at ');
  }
  function variant(bytes) {
    const path = `${backup}.${randomUUID()}`;
    writeFileSync(path, bytes);
    return path;
  }

  await expectRefusal(['restore', backup], /Stop the server/);
  await app.stop();
  const live = sha256(readFileSync(liveFile(app.settings)));
  const whole = readFileSync(backup);
  const changed = Buffer.from(whole.toString('latin1').replace('1 intact', '1 broken'), 'latin1');
  const newer = variant(whole);
  new Database(newer).exec(`insert into kysely_migration values ('999-later', '9999')`).close();

  await expectRefusal(['restore', variant(whole.subarray(0, whole.length / 2))], /damaged/);
  await expectRefusal(['restore', variant(changed)], /CV of application 1 is damaged/);
  await expectRefusal(['restore', variant('')], /not a Hirebell database/);
  await expectRefusal(['restore', newer], /newer Hirebell/);
  await expectRefusal(['restore', 'missing.db'], /no file/);
  await expectRefusal(['backup', backup], /already exists/);
  await expectRefusal(['backup'], /no database/, await freshDatabase());
  await expectRefusal(['backup'], /pg_dump/, { DATABASE_URL: 'postgres://127.0.0.1/unused' });

  expect(sha256(readFileSync(liveFile(app.settings)))).toBe(live);
  expect(readdirSync(app.settings.DATA_DIR).toSorted()).toEqual(['backups', 'hirebell.db']);
}, 180_000);
