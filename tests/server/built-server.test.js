/** @module-tag slow */
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { APPLICATIONS_PATH, PUBLIC_PAGES } from '../../server/contract/paths.ts';
import { encodedApplication, openPost } from '../support/raw-http.js';
import { runHirebell, startServer } from '../support/server-process.js';

async function start(settings) {
  const server = await startServer(settings);
  onTestFinished(server.dispose);
  return server;
}

test('pages are compressed, revalidated, and name the public origin', async () => {
  const server = await start({ PUBLIC_URL: 'https://jobs.example.com' });
  for (const path of PUBLIC_PAGES) {
    const { status, headers, body } = await server.request(path, {
      headers: { 'Accept-Encoding': 'gzip, br' },
    });
    expect([status, headers.get('Content-Encoding'), headers.get('Cache-Control')]).toEqual([
      200,
      'br',
      'no-cache',
    ]);
    expect(String(body)).toContain(`href="https://jobs.example.com${path}"`);
    expect(String(body)).not.toMatch(/<!--(head|body)-->/);
    expect(headers.get('Content-Security-Policy')).toMatch(
      /script-src 'self' 'wasm-unsafe-eval'( 'sha256-[^']+')*;/,
    );
    expect(headers.get('X-Content-Type-Options')).toBe('nosniff');
    // Left to itself, fetch adds `Cache-Control: no-cache` to a conditional request.
    const conditional = { 'If-None-Match': headers.get('ETag'), 'Cache-Control': 'max-age=0' };
    expect((await server.request(path, { headers: conditional })).status).toBe(304);
  }
});

test('hashed files are kept for a year, and the worker and manifest never', async () => {
  const server = await start();
  const [script] = /\/assets\/[^"]+\.js/.exec((await server.request('/')).body);
  for (const encoding of ['br', 'gzip']) {
    const { headers } = await server.request(script, { headers: { 'Accept-Encoding': encoding } });
    expect(Object.fromEntries(headers)).toMatchObject({
      'content-encoding': encoding,
      'cache-control': 'public, max-age=31536000, immutable',
      vary: 'Accept-Encoding',
    });
  }
  for (const path of ['/sw.js', '/manifest.webmanifest']) {
    expect((await server.request(path)).headers.get('Cache-Control')).toBe('no-cache');
  }
  expect((await server.request(script, { headers: { Range: 'bytes=9-1' } })).status).toBe(200);
});

test('any other address is a 404, which no cache may keep', async () => {
  const server = await start();
  for (const path of ['/nowhere', '/assets/gone.js', '/%E0%A4%A', '/..%2fserver/cli.js']) {
    const { status, headers, body } = await server.request(path);
    expect([status, headers.get('Cache-Control')], path).toEqual([404, 'no-cache']);
    expect(String(body)).toContain('Page Not Found');
  }
  expect((await server.request('/Find-Work/')).status).toBe(200);
});

test('a shutdown lets an upload under way finish, and it is there after the restart', async () => {
  const server = await start();
  const { body, headers } = await encodedApplication();
  const { outgoing, answer } = openPost(server.url + APPLICATIONS_PATH, {
    ...headers,
    Expect: '100-continue',
  });
  await once(outgoing, 'continue');

  const exitCode = server.stop();
  await expect.poll(server.output).toContain('stopping');
  outgoing.end(body);

  expect((await answer).status).toBe(201);
  expect(await exitCode).toBe(0);
  await server.start();
  expect(await server.applications()).toHaveLength(1);
});

test('what stops the start is named, with no stack', async () => {
  const running = await start();
  expect(running.output()).toContain(`Kiosk  ${running.url}/kiosk`);
  for (const [args, settings, message] of [
    [['serve'], { PORT: running.settings.PORT }, /already in use/],
    [['serve'], { PORT: 'x', SENTRY_DSN: 'x' }, /PORT must be[^]*SENTRY_DSN must be/],
    [['serve'], { DATA_DIR: process.execPath }, /Cannot open the database/],
    [
      ['serve'],
      { DATABASE_URL: `postgres://u:secret@127.0.0.1:${running.settings.PORT}/x` },
      /Cannot open the database that DATABASE_URL names/,
    ],
    [['serve', '--quickly'], {}, /Unknown option/],
    [['sevre'], {}, /Unknown command: sevre/],
  ]) {
    const { code, stderr } = await runHirebell(args, settings);
    expect([code, stderr]).toEqual([1, expect.stringMatching(message)]);
    expect(stderr).not.toMatch(/^\s+at |secret/m);
  }
});
