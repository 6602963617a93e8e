import { expect, test } from 'vitest';
import { API_TOKEN, APPLICANT } from '../../tests/support/api-client.js';
import { describeOnEachDatabase, startApp } from '../../tests/support/test-app.js';
import { addressOf } from './rate-limit.ts';

describeOnEachDatabase('the service', ({ startApp: start }) => {
  test('is healthy, and with nothing set has every outside service off', async () => {
    const app = await start();
    expect(await app.request('/api/health')).toMatchObject({ status: 200, body: { status: 'ok' } });
    const config = await app.request('/api/config');
    expect(config.body).toMatchObject({ sentryDsn: null, demo: null, calling: null });
    expect(config.body.defaultCountry).toBe('US');
    expect(config.headers.get('Content-Security-Policy')).not.toMatch(
      /https?:|wss:|\*|'unsafe-eval'/,
    );
  });

  test('logs nothing that a person typed', async () => {
    const app = await start();
    await app.apply({ cvName: 'private-file.pdf' });
    await app.apply({ email: 'private-typo' });
    await app.contact({ message: 'private words' });
    await app.desk('/applications?q=private');
    await app.request('/cv/private-token');

    await expect.poll(() => app.logged().match(/"msg":"request"/g)).toHaveLength(5);
    for (const typed of ['private', API_TOKEN, '127.0.0.1', ...Object.values(APPLICANT)]) {
      expect(app.logged()).not.toContain(typed);
    }
  });
});

test.each([
  ['http://localhost:3000', null],
  ['https://jobs.example.com', 'max-age=31536000'],
])('every answer at %s has the security headers, a refusal too', async (PUBLIC_URL, transport) => {
  const app = await startApp({ PUBLIC_URL });
  for (const { headers } of [await app.apply(), await app.request('/api/nothing')]) {
    expect(Object.fromEntries(headers)).toMatchObject({
      'content-security-policy': expect.stringContaining("frame-ancestors 'none'"),
      'permissions-policy': expect.stringContaining('geolocation=()'),
      'referrer-policy': 'same-origin',
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
    });
    expect(headers.get('Strict-Transport-Security')).toBe(transport);
  }
});

test('the desk takes the API token, and no token at all while none is set', async () => {
  const app = await startApp();
  const off = await startApp({ API_TOKEN: ' ' });
  const status = async (on, token, path = '/api/desk/applications') =>
    (await on.request(path, { token })).status;

  expect(await status(app, API_TOKEN)).toBe(200);
  expect(await status(app, `${API_TOKEN}x`)).toBe(401);
  expect(await status(app, undefined, '/API/Desk/applications/')).toBe(401);
  expect(await status(app, undefined, '/api/desk/no-such-route')).toBe(401);
  for (const token of [undefined, 'undefined', ' ']) expect(await status(off, token)).toBe(401);
});

test("an unknown route or method gets the contract's error", async () => {
  const app = await startApp();
  expect(await app.request('/api/nothing')).toMatchObject({
    status: 404,
    body: { code: 'not-found' },
  });
  const wrongMethod = await app.request('/api/contact');
  expect([wrongMethod.status, wrongMethod.headers.get('Allow')]).toEqual([405, 'POST']);
  for (const id of ['x', '0', '1.5', '99999999999', '%E0']) {
    expect((await app.desk(`/applications/${id}/cv`)).status).toBe(404);
  }
});

test('Book a Demo goes to BOOKING_URL, or to Contact while none is set', async () => {
  const target = async (settings) =>
    (await (await startApp(settings)).request('/book-demo')).headers.get('Location');
  expect(await target({})).toBe('/contact');
  expect(await target({ BOOKING_URL: 'https://example.com/book?a=1' })).toBe(
    'https://example.com/book?a=1',
  );
});

test('robots.txt and the sitemap name the public origin', async () => {
  const app = await startApp({ PUBLIC_URL: 'https://jobs.example.com/' });
  const robots = await app.request('/robots.txt');
  expect(String(robots.body)).toContain('Sitemap: https://jobs.example.com/sitemap.xml');
  expect(robots.headers.get('Strict-Transport-Security')).toContain('max-age=');
  expect(String((await app.request('/sitemap.xml')).body)).toContain(
    '<loc>https://jobs.example.com/find-work</loc>',
  );
});

test('the OpenAPI document describes every route, with the limits of its fields', async () => {
  const app = await startApp();
  const { paths } = (await app.request('/api/openapi.json')).body;
  for (const {
    operation: { path, method },
  } of app.routes) {
    expect(paths[path.replace(/:(\w+)/g, '{$1}')][method].summary).toBeTruthy();
  }
  const { requestBody, responses } = paths['/api/job-applications'].post;
  expect(requestBody.content['multipart/form-data'].schema).toMatchObject({
    required: ['name', 'email', 'phone'],
    properties: { name: { maxLength: 200 }, cv: { format: 'binary' } },
  });
  expect(Object.keys(responses).join(' ')).toBe('200 201 400 401 413 415 422 429 500 503');
});

test('submissions are limited by address, and a forwarded one counts only behind a proxy', async () => {
  const from = (app, address) => app.contact({}, { headers: { 'X-Forwarded-For': address } });
  const direct = await startApp({ RATE_LIMIT_PER_MINUTE: '1' });
  expect((await direct.apply()).status).toBe(201);
  const limited = await from(direct, '192.0.2.1');
  expect(limited).toMatchObject({ status: 429, body: { code: 'rate-limited' } });
  expect(Number(limited.headers.get('Retry-After'))).toBeGreaterThan(0);

  const proxied = await startApp({ RATE_LIMIT_PER_MINUTE: '1', TRUST_PROXY: 'true' });
  expect((await from(proxied, '192.0.2.1')).status).toBe(201);
  expect((await from(proxied, '192.0.2.2')).status).toBe(201);
  expect((await from(proxied, 'invented, 192.0.2.2')).status).toBe(429);
});

test.each([
  ['::ffff:192.0.2.1', '192.0.2.1'],
  ['192.0.2.1:51234', '192.0.2.1'],
  ['2001:db8:1:2:3:4:5:6', '2001:db8:1:2'],
  ['2001:db8::1', '2001:db8:0:0'],
])('%s is counted as %s', (ip, counted) => {
  expect(addressOf({ ip })).toBe(counted);
});
