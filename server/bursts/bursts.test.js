import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CONSENT, STAFF } from '../../tests/follow-up/outside.js';
import { apiPathOf, numbered, startScene } from '../../tests/follow-up/scene.js';
import { API_TOKEN } from '../../tests/support/api-client.js';
import { runHirebell } from '../../tests/support/server-process.js';
import {
  countRows,
  describeOnEachDatabase,
  startApp as startOnSqlite,
} from '../../tests/support/test-app.js';
import { DAY, HOUR, MINUTE } from '../contract/time.ts';

const FLOODER = '203.0.113.7';
const SETTINGS = { TRUST_PROXY: 'true', FORMS_PER_HOUR: '3' };
const from = (address, more) => ({ headers: { 'X-Forwarded-For': address }, ...more });
const waiting = async (app) => (await app.desk('/bursts')).body;
const idsIn = async (app, query) =>
  (await app.desk(`/applications?${query}`)).body.items.map((one) => one.applicationId);
const release = async (app, ids) => (await app.desk('/bursts/releases', { json: { ids } })).body;

async function write(app, count, options = from(FLOODER)) {
  for (let n = 0; n < count; n++) expect((await app.contact({}, options)).status).toBe(201);
}

describeOnEachDatabase('a burst', ({ startApp, dialect }) => {
  test('waits with its first few, delays nobody else, and goes on as far as staff release it', async () => {
    const scene = await startScene(startApp, { ...SETTINGS, CALLS_PER_DAY: '2' });
    const { app, vapi, mail, receiver } = scene;
    await scene.act('/pause', { isPaused: true }, 'PUT');
    for (const n of [1, 2, 3]) await scene.apply(numbered(n), from(FLOODER));
    expect((await waiting(app)).total).toBe(0);
    const fourth = await app.apply({ ...CONSENT, ...numbered(4) }, from(FLOODER));
    expect(fourth.headers.get('Awaits-Staff')).toBe('true');
    expect(Object.keys(fourth.body)).toEqual(['applicationId', 'key', 'reference', 'screeningUrl']);
    await scene.apply(numbered(5), from(FLOODER));
    await write(app, 1);
    await scene.act('/pause', { isPaused: false }, 'PUT');

    const honest = await app.apply({ ...CONSENT, ...numbered(9) }, from('198.51.100.1'));
    await scene.pass(2 * MINUTE);

    expect(honest.headers.has('Awaits-Staff')).toBe(false);
    const called = () => vapi.calls.map(({ customer }) => customer.number.slice(-2));
    expect(called()).toEqual(['09']);
    const receipts = (n) => mail.to(numbered(n).email).length;
    expect([4, 5, 9].map(receipts)).toEqual([0, 0, 1]);
    expect(receiver.events).toHaveLength(4);
    const toStaff = () => JSON.stringify(mail.to(STAFF));
    expect(mail.to(STAFF).filter(({ subject }) => /burst/.test(subject))).toHaveLength(1);
    expect(toStaff()).toContain(honest.body.reference);
    expect(toStaff()).not.toContain(fourth.body.reference);
    expect(await waiting(app)).toMatchObject({
      total: 1,
      items: [{ burstId: 4, applications: 5, messages: 1 }],
    });
    expect(await idsIn(app, 'burst=4')).toEqual([5, 4, 3, 2, 1]);
    expect(await idsIn(app, 'queue=needs-person')).toEqual([]);
    expect(await scene.followUp(1)).toMatchObject({
      burstId: 4,
      screening: { state: 'queued', note: expect.stringContaining('burst'), nextTryAt: null },
    });
    const gauges = await Promise.all(app.features.map((one) => one.gauges?.() ?? []));
    const gauge = gauges.flat().find(({ name }) => name === 'burst_entries');
    expect(gauge.samples.map(({ value }) => value)).toEqual([5, 1]);

    const [{ jobId }] = (await scene.followUp(5)).jobs;
    await scene.act(`/jobs/${jobId}/retry`, {});
    await app.desk('/applications', { method: 'PATCH', json: { ids: [5], status: 'reviewed' } });
    expect(await release(app, [4, 7, 99])).toEqual({ count: 1 });
    expect(await release(app, [4])).toEqual({ count: 0 });
    await scene.pass(2 * MINUTE);

    expect(called()).toEqual(['09', '04']);
    expect([4, 5].map(receipts)).toEqual([1, 0]);
    expect(receiver.events).toHaveLength(5);
    expect(toStaff()).toContain(fourth.body.reference);
    expect((await scene.timeline(4)).join()).toContain('burst');

    await app.desk('/erasures', { json: { applicationIds: [1, 2, 3, 5] } });
    await app.desk('/erasures', { json: { messageIds: [6] } });
    expect((await waiting(app)).total).toBe(0);
    await scene.apply(numbered(10), from(FLOODER));
    expect(await idsIn(app, 'burst=any'), 'the flood goes on').toEqual([8]);
  });

  test('keeps written answers, and decides on them only once it is released', async () => {
    const scene = await startScene(startApp, SETTINGS);
    const { app } = scene;
    await write(app, 3);
    const { body } = await app.apply(numbered(1), from(FLOODER));
    const silent = (await app.apply(numbered(2), from(FLOODER))).body.applicationId;
    const path = apiPathOf(new URL(body.screeningUrl, app.url));
    const { questions } = (await app.request(path)).body.screening;
    const answers = Object.fromEntries(questions.map(({ id }) => [id, 'yes']));

    const answered = await app.request(`${path}/answers`, { json: { answers } });
    await scene.pass(4 * DAY);

    expect(answered.body.screening).toMatchObject({ standing: 'with-team', bookingUrl: null });
    expect(await idsIn(app, 'outcome=book-interview')).toEqual([]);
    expect(await idsIn(app, 'queue=needs-person')).toEqual([]);
    await release(app, [body.applicationId, silent]);
    await scene.pass(MINUTE);
    expect((await app.request(path)).body.screening.standing).toBe('interview');
    expect(await idsIn(app, 'queue=needs-person')).toEqual([]);
  });

  test('spares staff, paired tablets and replays, and a fair’s release ends it too', async () => {
    const scene = await startScene(startApp, SETTINGS);
    const { app } = scene;
    const fair = { name: 'Test Fair', timeZone: 'America/New_York' };
    const { eventId, pairingCode } = (await app.desk('/events', { json: fair })).body;
    const pairing = { code: pairingCode, tabletId: randomUUID(), name: 'Test Tablet' };
    const { token } = (await app.request('/api/tablets/pair', { json: pairing })).body;
    await write(app, 4, from(FLOODER, { token }));
    await write(app, 4, from(FLOODER, { token: API_TOKEN }));
    const key = randomUUID();
    for (let n = 0; n < 5; n++) await app.contact({}, from(FLOODER, { key }));
    await write(app, 2);
    expect((await waiting(app)).total).toBe(0);

    const id = await scene.apply({ ...numbered(1), eventId }, from(FLOODER));
    expect(await waiting(app)).toMatchObject({ applications: 1, messages: 3 });
    await scene.act('/releases', { applicationIds: [id] });
    expect(scene.vapi.calls).toHaveLength(1);
    expect((await waiting(app)).applications).toBe(0);
  });

  test('is one IPv6 prefix, outlasts a restart, and leaves no trace of its address after a day', async () => {
    const before = await startApp(SETTINGS);
    for (const n of [1, 2, 3, 4]) await write(before, 1, from(`2001:db8:0:7::${n}`));
    await write(before, 1, from('2001:db8:0:8::1'));
    const rows = await before.db.selectFrom('source_forms').selectAll().execute();
    expect(rows, 'a source’s only form is not written down').toHaveLength(4);
    expect(JSON.stringify(rows) + before.logged()).not.toContain('2001:db8');
    await before.stop();

    const app = await startApp(before.settings);
    await write(app, 1, from('2001:db8:0:7::5'));
    expect(await waiting(app)).toMatchObject({ total: 1, messages: 5 });
    await app.stop();

    const later = await startApp(before.settings, { startsAt: Date.now() + DAY + MINUTE });
    expect(await countRows(later.db, 'source_forms')).toBe(0);
    await write(later, 3, from('2001:db8:0:7::6'));
    expect(await waiting(later)).toMatchObject({ total: 1, messages: 5 });
  });

  test('also shows in a flood that keeps under the hour’s rate', async () => {
    const app = await startApp(SETTINGS);
    for (const hour of [1, 2]) {
      await write(app, 3);
      expect((await waiting(app)).total, `hour ${hour}`).toBe(0);
      app.clock.advance(HOUR + MINUTE);
    }
    await write(app, 1);
    expect((await waiting(app)).messages).toBe(7);
  });

  test('is whole when it comes all at once, and to several instances', async () => {
    const app = await startApp(SETTINGS);
    const apps = dialect === 'postgres' ? [app, await startApp(app.settings)] : [app, app];
    await Promise.all(Array.from({ length: 16 }, (_, n) => write(apps[n % 2], 1)));
    expect(await waiting(app)).toMatchObject({ total: 1, messages: 16 });
  });

  test('is never found with the rate limit off', async () => {
    const app = await startApp({ ...SETTINGS, RATE_LIMIT_PER_MINUTE: '0' });
    await write(app, 8);
    expect((await waiting(app)).total).toBe(0);
    expect(await countRows(app.db, 'source_forms')).toBe(0);
  });
});

test(
  'a burst outlasts a restore, apart from the jobs that it holds',
  { tags: 'slow' },
  async () => {
    const { app: before, receiver } = await startScene(startOnSqlite, SETTINGS);
    await before.runner.stop(0);
    await write(before, 5);
    await before.stop();
    const { DATA_DIR } = before.settings;
    for (const command of ['backup', 'restore']) {
      const result = await runHirebell([command, join(DATA_DIR, 'copy.db')], { DATA_DIR });
      expect(result).toMatchObject({ code: 0 });
    }

    const app = await startOnSqlite(before.settings, { startsAt: before.clock.now() });
    await write(app, 1);
    const decided = await app.desk('/held-jobs/decisions', { json: { decision: 'release' } });
    await app.runner.drain();

    expect(decided.status).toBe(200);
    expect((await waiting(app)).messages).toBe(6);
    expect(receiver.events).toEqual([]);
    await release(app, [1, 5]);
    await app.runner.drain();
    expect(receiver.events).toHaveLength(2);
  },
);
