import { once } from 'node:events';
import http from 'node:http';
import { buffer } from 'node:stream/consumers';

/**
 * A fault handles one request in place of the network: `({request, response, forward}) => …`.
 * `forward(body?)` asks the real server and resolves to its `{status, headers, body}`.
 */
const answer =
  (status, headers, body) =>
  async ({ request, response }) => {
    await buffer(request);
    response.writeHead(status, headers).end(body);
  };

const html = (status, text) =>
  answer(
    status,
    { 'Content-Type': 'text/html' },
    `<!doctype html><title>${text}</title><h1>${text}</h1>`,
  );

const json = (status, body, headers) =>
  answer(status, { 'Content-Type': 'application/json', ...headers }, JSON.stringify(body));

const relay = (response, { status, headers, body }) =>
  response.writeHead(status, headers).end(body);

export const faults = {
  html,
  json,
  pass: async ({ response, forward }) => relay(response, await forward()),
  drop: ({ request }) => request.socket.destroy(),
  hang: () => {},
  /** The server commits, and its answer never gets back. */
  loseReply: async ({ request, forward }) => {
    await forward();
    request.socket.destroy();
  },
  /** The server gets a well-framed request that holds only this share of the body. */
  cutBody:
    (share) =>
    async ({ request, response, forward }) => {
      const body = await buffer(request);
      relay(response, await forward(body.subarray(0, Math.floor(body.length * share))));
    },
  portal: html(200, 'Sign in to the Wi-Fi'),
  portalRedirect: (context) =>
    context.request.url === '/portal'
      ? faults.portal(context)
      : answer(307, { Location: '/portal' })(context),
  tooLarge: html(413, 'Request Entity Too Large'),
  rateLimited: (seconds) =>
    json(429, { code: 'rate-limited', message: 'Too many.' }, { 'Retry-After': seconds }),
  serverError: json(500, { code: 'internal', message: 'Something went wrong.' }),
  unavailable: json(503, { code: 'unavailable', message: 'The store is down.' }),
};

export const isSubmission = ({ method }) => method === 'POST';

/** A loopback proxy in front of `upstream` that breaks the network on request. */
export async function startFaultProxy(upstream) {
  let standing = { fault: faults.pass, when: () => true };
  let upcoming = [];
  const submissions = [];

  async function ask(request, givenBody) {
    const body = givenBody ?? (await buffer(request));
    const headers = { ...request.headers, connection: 'close', 'content-length': body.length };
    const outgoing = http.request(upstream, { method: request.method, path: request.url, headers });
    // The server may answer and hang up before it has read the body.
    outgoing.on('error', () => {}).end(body);
    const [reply] = await once(outgoing, 'response');
    return { status: reply.statusCode, headers: reply.headers, body: await buffer(reply) };
  }

  async function handle(request, response) {
    // Chromium silently repeats a request that fails on a reused connection.
    response.setHeader('Connection', 'close');
    if (isSubmission(request)) {
      submissions.push({ path: request.url, key: request.headers['idempotency-key'] });
    }
    const queued = isSubmission(request) ? upcoming.shift() : undefined;
    const fault = queued ?? (standing.when(request) ? standing.fault : faults.pass);
    try {
      await fault({ request, response, forward: (body) => ask(request, body) });
    } catch {
      request.socket.destroy();
    }
  }

  const server = http.createServer((request, response) => void handle(request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    /** Every POST that reached the proxy, whatever became of it. */
    submissions,
    /** From now on, every request (or those that `when` picks) meets this fault. */
    fail(fault, when = () => true) {
      standing = { fault, when };
    },
    /** The next POSTs meet these, one each, before the standing fault applies again. */
    failNext(...next) {
      upcoming.push(...next);
    },
    goOffline() {
      this.fail(faults.drop);
      server.closeAllConnections();
    },
    restore() {
      this.fail(faults.pass);
      upcoming = [];
    },
    switchTo(otherUpstream) {
      upstream = otherUpstream;
    },
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}
