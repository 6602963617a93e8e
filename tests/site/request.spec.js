import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from 'playwright/test';
import { build } from 'vite';

const json = (status, body) => (_, response) =>
  response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body));

const ROUTES = {
  page: (_, response) => response.setHeader('Content-Type', 'text/html').end('<p>Sign in'),
  async echo(request, response) {
    const body = Buffer.concat(await request.toArray()).toString();
    const { authorization, 'idempotency-key': key } = request.headers;
    json(200, { url: request.url, authorization, key, body })(request, response);
  },
  file: (_, response) => response.setHeader('Content-Type', 'application/pdf').end('%PDF-'),
  empty: (_, response) => response.writeHead(204).end(),
  refused: json(400, { code: 'invalid', message: 'No name.', fields: { name: 'Missing.' } }),
  gateway: (_, response) => response.writeHead(502).end('Bad Gateway'),
  cut: (request) => request.socket.destroy(),
  hung() {},
};

test('a request gives its response, or an error that names the cause', async ({ page }) => {
  const [{ output }] = await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    build: { write: false, lib: { entry: 'app/api/request.ts', name: 'api', formats: ['iife'] } },
  });
  const server = createServer((request, response) =>
    (ROUTES[request.url.split(/[/?]/)[1]] ?? ROUTES.empty)(request, response),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  await page.goto(`http://127.0.0.1:${server.address().port}/page`);
  await page.addScriptTag({ content: output[0].code });

  const results = await page.evaluate(async () => {
    const { request, refusalMessage } = window.api;
    const schema = { safeParse: (data) => ({ success: data !== undefined, data }) };
    const get = (path, input, responses = { 200: { schema } }) =>
      request({ method: 'get', path, responses }, input);
    const failure = (sent) =>
      sent.then(
        () => 'no failure',
        (error) => [error.code, error.status, error.fields, refusalMessage(error, 'Not ours.')],
      );
    const asFile = { 200: { mediaType: 'application/pdf' } };
    const leaving = new AbortController();
    const left = get('/hung', { signal: leaving.signal }).catch((reason) => reason);
    leaving.abort('left');
    return {
      echo: await request(
        { method: 'post', path: '/echo/:id', json: schema, responses: { 200: { schema } } },
        {
          params: { id: 'a/b' },
          query: { q: 'é &', none: null },
          json: { n: 1 },
          token: 't',
          idempotencyKey: 'k',
        },
      ),
      file: new TextDecoder().decode(await get('/file', {}, asFile)),
      empty: await get('/empty', {}, { 204: {} }),
      refused: await failure(get('/refused')),
      portal: await failure(get('/page')),
      portalForFile: await failure(get('/page', {}, asFile)),
      gateway: await failure(get('/gateway')),
      cut: await failure(get('/cut')),
      hung: await failure(get('/hung', { timeoutMs: 50 })),
      left: await left,
    };
  });
  server.close().closeAllConnections();

  expect(results).toEqual({
    echo: { url: '/echo/a%2Fb?q=%C3%A9+%26', authorization: 'Bearer t', key: 'k', body: '{"n":1}' },
    file: '%PDF-',
    empty: undefined,
    refused: ['invalid', 400, { name: 'Missing.' }, 'No name.'],
    portal: ['intercepted', 200, {}, 'Not ours.'],
    portalForFile: ['intercepted', 200, {}, 'Not ours.'],
    gateway: ['unavailable', 502, {}, 'Not ours.'],
    cut: ['unreachable', undefined, {}, 'Not ours.'],
    hung: ['timeout', undefined, {}, 'Not ours.'],
    left: 'left',
  });
});
