import { sql } from 'kysely';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../server/contract/time.ts';
import { abandonedJobs, failingJobs } from '../../server/jobs/failing-jobs.ts';
import { APPLICANT } from '../support/api-client.js';
import { describeOnEachDatabase, startApp as startOnSqlite } from '../support/test-app.js';
import { startVapi, WEB_CALL } from '../voice/vapi-stand-in.js';
import { STAFF } from './outside.js';
import { numbered, startScene } from './scene.js';

const NO_CALLS = { VAPI_PHONE_NUMBER_ID: '' };
const WEBHOOK_ONLY = { ...NO_CALLS, SMTP_URL: '' };

const failing = async (app) => (await app.desk('/follow-up/health')).body.failing;

describeOnEachDatabase('a failing service', ({ startApp }) => {
  test('mail, the webhook and calls each show with their cause, until Retry all gets through', async () => {
    const { app, mail, receiver, vapi, ...scene } = await startScene(startApp);
    expect((await app.request('/api/desk/follow-up/health')).status).toBe(401);
    const { onDial } = vapi;
    vapi.onDial = () => [401, { message: 'Invalid Key' }];
    mail.refusal = [554, 'Relay access denied'];
    receiver.status = 503;
    await scene.apply(numbered(1));
    const before = await failing(app);
    expect(before.toSorted((a, b) => a.id.localeCompare(b.id))).toMatchObject([
      { id: 'calls', cause: expect.stringContaining('VAPI_PRIVATE_KEY'), waiting: 1 },
      { id: 'email', cause: expect.stringContaining('SMTP_URL'), waiting: 2 },
      { id: 'webhook', cause: 'The receiver answered 503.', waiting: 1, canRetry: true },
    ]);

    await scene.pass(MINUTE);
    await scene.act('/retries');
    const sinceOfEmail = (services) => services.find(({ id }) => id === 'email').since;
    expect(sinceOfEmail(await failing(app))).toBe(sinceOfEmail(before));

    vapi.onDial = onDial;
    mail.refusal = null;
    receiver.status = 200;
    await scene.act('/retries');
    expect(await failing(app)).toEqual([]);
    expect([mail.mails.length, receiver.events.length, vapi.calls.length]).toEqual([2, 1, 1]);
  });

  test('one delivery that gets through brings forward those that wait out a long delay', async () => {
    const { app, receiver, ...scene } = await startScene(startApp, WEBHOOK_ONLY);
    receiver.status = 500;
    await scene.apply();
    for (let tries = 0; tries < 11; tries++) await scene.pass(3 * HOUR);
    await scene.pass(6 * MINUTE);
    receiver.status = 200;
    await scene.apply(numbered(1));
    expect(receiver.events).toHaveLength(2);
    expect(await failing(app)).toEqual([]);
  });

  test('a 410 shows until the receiver takes something, and is counted until it is retried', async () => {
    const { app, receiver, ...scene } = await startScene(startApp, WEBHOOK_ONLY);
    receiver.status = 410;
    await scene.apply();
    await scene.pass(DAY);
    expect(receiver.requests).toHaveLength(1);
    expect(await failing(app)).toMatchObject([{ cause: 'The receiver answered 410.', waiting: 1 }]);
    expect(await failing(await startApp({ ...app.settings, WEBHOOK_URL: '' }))).toEqual([]);

    receiver.status = 200;
    await scene.apply(numbered(1));
    expect(await failing(app)).toEqual([]);
    expect((await app.desk('/follow-up')).body.failedJobs).toBe(1);
    expect((await scene.act('/retries')).body).toEqual({ count: 1 });
    expect(receiver.events).toHaveLength(2);
  });

  test('Retry-After is honoured, in seconds or as a date, for up to a day', async () => {
    const { app, receiver, ...scene } = await startScene(startApp, WEBHOOK_ONLY);
    const waitAfter = async (value) => {
      Object.assign(receiver, { status: 429, headers: { 'Retry-After': value } });
      const [job] = (await scene.followUp(await scene.apply())).jobs;
      return Math.round((new Date(job.at) - app.clock.now()) / MINUTE);
    };
    expect(await waitAfter('3600')).toBe(60);
    expect(await waitAfter(new Date(+app.clock.now() + 2 * HOUR).toUTCString())).toBe(120);
    expect(await waitAfter('9'.repeat(30))).toBe(24 * 60);
    expect(await waitAfter('soon')).toBe(0);

    receiver.status = 200;
    await scene.pass(10 * MINUTE);
    expect(receiver.events).toHaveLength(1);
    await scene.pass(HOUR);
    expect(receiver.events).toHaveLength(2);
  });

  test('a refused staff address shows, whether it is the only one or one of two', async () => {
    const second = 'second@example.com';
    const { app, mail, ...scene } = await startScene(startApp, {
      ...NO_CALLS,
      STAFF_EMAILS: `${STAFF},${second}`,
    });
    mail.unknownAddresses.push(STAFF, second);
    await scene.apply();
    expect(await failing(app)).toMatchObject([
      { id: 'email', cause: expect.stringContaining('every staff address'), waiting: 1 },
    ]);

    mail.unknownAddresses.pop();
    await scene.pass(10 * SECOND);
    expect(mail.to(second)).toHaveLength(1);
    expect(await failing(app)).toMatchObject([
      { id: 'email', cause: expect.stringContaining(STAFF), waiting: 0, canRetry: false },
    ]);

    mail.unknownAddresses.pop();
    await app.contact();
    await scene.pass(2 * MINUTE);
    expect(await failing(app)).toEqual([]);
  });

  test('a bounce or a full mailbox is no alarm, and other features hear of it', async () => {
    const { app, mail, ...scene } = await startScene(startApp, NO_CALLS);
    const emailFailed = vi.fn();
    app.services.features.push({ on: { emailFailed } });
    mail.unknownAddresses.push(APPLICANT.email);
    await scene.apply();
    for (let n = 0; n < 4; n++) await scene.apply(numbered(1));
    expect(emailFailed.mock.calls.map(([, event]) => event)).toEqual([
      { letter: 'receipt' },
      { letter: 'receipt' },
    ]);
    expect(await failing(app)).toEqual([]);
    expect((await scene.act('/retries')).body).toEqual({ count: 0 });
  });

  test('calls that the account has paused show, and Retry all resumes them', async () => {
    const app = await startApp();
    let pause = { cause: 'No credit.', since: app.clock.now().toISOString(), waiting: 7 };
    app.services.lookups.callProblem = async () => pause;
    app.services.lookups.resumeCalls = async () => void (pause = null);
    expect(await failing(app)).toMatchObject([{ id: 'calls', ...pause, canRetry: true }]);
    await app.desk('/follow-up/retries', { method: 'POST' });
    expect(await failing(app)).toEqual([]);
  });

  test('the demo shows when Vapi refuses it or a caller reports a fault, until a call works', async () => {
    const vapi = await startVapi();
    onTestFinished(vapi.close);
    const app = await startApp(vapi.demoSettings);
    const call = () => app.request('/api/voice/call/web', { json: {} });
    const report = async (outcome) =>
      (await app.request('/api/voice/outcomes', { json: { outcome } })).status;
    expect(await report('end-of-life')).toBe(403);

    vapi.answerCall = () => [429, {}];
    await call();
    expect(await failing(app)).toEqual([]);
    vapi.answerCall = () => [401, { message: 'Invalid Key' }];
    await call();
    expect(await failing(app)).toMatchObject([
      { id: 'demo', cause: 'Vapi refused VAPI_PUBLIC_KEY.' },
    ]);

    vapi.answerCall = () => [201, WEB_CALL];
    await call();
    expect(await report('microphone-denied')).toBe(400);
    expect(await report('end-of-life')).toBe(204);
    await call();
    expect(await failing(app)).toMatchObject([{ cause: expect.stringContaining('Upgrade') }]);
    await report('answered');
    expect(await failing(app)).toEqual([]);
    for (let n = 0; n < 10; n++) await report('answered');
    expect(await report('no-room')).toBe(429);
  });
});

test('looking for trouble reads no finished job', async () => {
  const { db, services } = await startOnSqlite();
  for (const find of [failingJobs, abandonedJobs]) {
    const query = find(db, services.features).select('last_error');
    const { rows } = await sql`explain query plan select * from ${query}`.execute(db);
    const reads = rows.map(({ detail }) => detail).filter((detail) => /\bjobs\b/.test(detail));
    expect(reads.join('\n')).toMatch(
      /^(SEARCH jobs USING INDEX jobs_(failing|due \(state=).*\n?)+$/,
    );
  }
});
