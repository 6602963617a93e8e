import { expect, onTestFinished, test } from 'vitest';
import { describeOnEachDatabase, startApp } from '../../tests/support/test-app.js';
import { PUBLIC_KEY, startVapi, WEB_CALL } from '../../tests/voice/vapi-stand-in.js';

const HOUR_MS = 3_600_000;

async function startDemo(settings, start = startApp) {
  const vapi = await startVapi();
  onTestFinished(vapi.close);
  return { vapi, app: await start({ ...vapi.demoSettings, TRUST_PROXY: '1', ...settings }) };
}

const call = (app, options) => app.request('/api/voice/call/web', { json: {}, ...options });
const callFrom = (app, address) => call(app, { headers: { 'X-Forwarded-For': address } });

test("the server's settings decide the call, whatever the browser asks for", async () => {
  const { app, vapi } = await startDemo();
  const json = {
    assistantId: 'another',
    assistant: { firstMessage: 'Hello' },
    assistantOverrides: { maxDurationSeconds: 43_200, artifactPlan: { recordingEnabled: true } },
  };

  const { status, body } = await call(app, { json, token: 'another-key' });

  expect(status).toBe(201);
  expect(body).toEqual({
    id: 'call-1',
    webCallUrl: WEB_CALL.webCallUrl,
    transport: WEB_CALL.transport,
  });
  expect(vapi.requests).toMatchObject([
    { headers: { authorization: `Bearer ${PUBLIC_KEY}`, origin: app.url } },
  ]);
  expect(JSON.parse(vapi.requests[0].body)).toEqual({
    assistantId: 'test-assistant',
    assistantOverrides: {
      maxDurationSeconds: 180,
      artifactPlan: expect.objectContaining({ recordingEnabled: false }),
    },
  });
});

test('a page of another site cannot start a call', async () => {
  const { app, vapi } = await startDemo();
  expect((await call(app, { headers: { 'Sec-Fetch-Site': 'cross-site' } })).status).toBe(403);
  expect(vapi.requests).toEqual([]);
});

test.each([
  ['429', () => [429, {}], 'rate-limited'],
  [
    'a blocked call',
    () => [201, { ...WEB_CALL, subscriptionLimits: { concurrencyBlocked: true } }],
    'rate-limited',
  ],
  ['a bad key', () => [401, { message: 'Invalid Key' }], 'unavailable'],
  ['502', () => [502, 'Bad Gateway'], 'unavailable'],
  ['no room', () => [201, { id: 'call-1' }], 'unavailable'],
  ['a cut connection', () => Promise.reject(new Error('cut')), 'unavailable'],
])('%s from the platform is not retried, and does not use up the day', async (_, answer, code) => {
  const { app, vapi } = await startDemo({ DEMO_CALLS_PER_DAY: '1' });
  vapi.answerCall = answer;
  expect((await call(app)).body.code).toBe(code);
  expect(vapi.requests).toHaveLength(1);
  expect(app.logged()).toContain('did not start a demo call');
  expect(app.logged()).not.toContain(PUBLIC_KEY);

  vapi.answerCall = () => [201, WEB_CALL];
  expect((await call(app)).status).toBe(201);
});

describeOnEachDatabase('the limits', ({ startApp: start }) => {
  test('one address cannot use up the day, and may call again in an hour', async () => {
    const { app } = await startDemo({ DEMO_CALLS_PER_HOUR: '1', DEMO_CALLS_PER_DAY: '3' }, start);
    expect((await callFrom(app, '192.0.2.1')).status).toBe(201);
    for (let tries = 0; tries < 3; tries++) {
      const refused = await callFrom(app, '192.0.2.1');
      expect(refused.body.code).toBe('rate-limited');
      expect(Number(refused.headers.get('Retry-After'))).toBeGreaterThan(0);
    }
    expect((await callFrom(app, '192.0.2.2')).status).toBe(201);

    app.clock.advance(HOUR_MS);
    expect((await callFrom(app, '192.0.2.1')).status).toBe(201);
  });

  test('the daily cap holds in a race between two instances, and after a restart', async () => {
    const { app, vapi } = await startDemo({ DEMO_CALLS_PER_DAY: '3' }, start);
    const twin = await start(app.settings);
    const answers = await Promise.all(
      Array.from({ length: 10 }, (_, n) => callFrom(n % 2 ? app : twin, `192.0.2.${n}`)),
    );
    expect(answers.filter(({ status }) => status === 201)).toHaveLength(3);
    expect(vapi.requests).toHaveLength(3);

    await Promise.all([app.stop(), twin.stop()]);
    const restarted = await start(app.settings);
    expect((await call(restarted)).status).toBe(429);
    restarted.clock.advance(24 * HOUR_MS);
    expect((await call(restarted)).status).toBe(201);
  });

  test('calls refused by the cap do not keep a refunded place from being used', async () => {
    const { app, vapi } = await startDemo({ DEMO_CALLS_PER_DAY: '1' }, start);
    vapi.answerCall = async () => [(await call(app)).status === 429 ? 500 : 201, WEB_CALL];
    expect((await call(app)).status).toBe(503);

    vapi.answerCall = () => [201, WEB_CALL];
    expect((await call(app)).status).toBe(201);
  });
});

test.each([{ VAPI_PUBLIC_KEY: '' }, { VAPI_ASSISTANT_ID: '' }])(
  'with %j the demo is off, says so, and the policy names no other host',
  async (missing) => {
    const { app, vapi } = await startDemo(missing);
    const config = await app.request('/api/config');
    expect(config.body).toMatchObject({ demo: null, sentryDsn: null });
    expect(config.headers.get('Content-Security-Policy')).not.toMatch(/https?:|wss:|'unsafe-eval'/);
    expect((await call(app)).body).toEqual({
      code: 'unavailable',
      message: expect.stringContaining('not set up'),
    });
    expect(vapi.requests).toEqual([]);
  },
);

test('a browser learns the limit and the DSN, and never a key', async () => {
  const { app } = await startDemo({ SENTRY_DSN: 'http://key@127.0.0.1:9/1' });
  const { body, headers } = await app.request('/api/config');

  expect(body).toMatchObject({
    demo: { maxDurationSeconds: 180 },
    sentryDsn: 'http://key@127.0.0.1:9/1',
  });
  expect(JSON.stringify(body)).not.toMatch(/test-public-key|test-assistant/);
  const policy = headers.get('Content-Security-Policy');
  expect(policy).toMatch(
    /connect-src[^;]* wss:\/\/\*\.daily\.co[^;]* http:\/\/127\.0\.0\.1:9(;| )/,
  );
  expect(policy).not.toMatch(/'unsafe-eval'|vapi\.ai/);
});

test.each(['nonsense', 'http://127.0.0.1:9/1', 'http://key:secret@127.0.0.1:9/1'])(
  'SENTRY_DSN=%s stops the start',
  (SENTRY_DSN) => expect(startApp({ SENTRY_DSN })).rejects.toThrow(/SENTRY_DSN must/),
);
