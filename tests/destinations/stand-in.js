import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

async function readBody(incoming) {
  const bytes = await buffer(incoming);
  const type = incoming.headers['content-type'];
  if (!type) return undefined;
  const body = new Response(bytes, { headers: { 'Content-Type': type } });
  return type.includes('json') ? body.json() : Object.fromEntries(await body.formData());
}

/**
 * A provider on loopback. `serve(request)` gives `[status, json, headers]`, and throws for a request
 * that the provider's documents do not allow: those gather in `violations`.
 *
 * A test sets `meddle(request, act)` to answer in its place. Returning nothing cuts the connection.
 */
export async function startStandIn(serve) {
  const standIn = { requests: [], violations: [], meddle: (_request, act) => act() };

  async function act(request) {
    try {
      return await serve(request);
    } catch (error) {
      standIn.violations.push(`${request.name}: ${error.message}`);
      return [400, { message: error.message }];
    }
  }

  async function answer(incoming, response) {
    const { method, headers } = incoming;
    const { pathname, searchParams } = new URL(incoming.url, standIn.url);
    const query = Object.fromEntries(searchParams);
    const body = await readBody(incoming);
    const request = { name: `${method} ${pathname}`, at: Date.now(), query, headers, body };
    standIn.requests.push(request);
    const reply = await standIn.meddle(request, () => act(request));
    if (!reply) throw new Error('The connection is cut.');
    const [status, json, moreHeaders] = reply;
    response.writeHead(status, { 'Content-Type': 'application/json', ...moreHeaders });
    response.end(JSON.stringify(json));
  }

  const server = createServer((incoming, response) => {
    answer(incoming, response).catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(standIn, {
    url: `http://127.0.0.1:${server.address().port}`,
    behave() {
      standIn.meddle = (_request, serveIt) => serveIt();
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  });
}

export function must(condition, rule) {
  if (!condition) throw new Error(rule);
  return condition;
}

export const isSameEmail = (a, b) => a.toLowerCase() === b.toLowerCase();

export const loseReply = (act) => act().then(() => undefined);
