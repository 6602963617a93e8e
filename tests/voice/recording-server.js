import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** A loopback server that notes each request and answers with `respond`'s `[status, json, headers]`. */
export async function startRecordingServer(respond) {
  const requests = [];
  const server = createServer((incoming, response) => {
    const { method, url, headers } = incoming;
    text(incoming)
      .then(async (body) => {
        const request = { method, url, headers, body };
        requests.push(request);
        const [status, json, moreHeaders] = await respond(request);
        response.writeHead(status, {
          'Content-Type': 'application/json',
          'Access-Control-Allow-Origin': '*',
          ...moreHeaders,
        });
        response.end(JSON.stringify(json));
      })
      .catch(() => response.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    close: () => {
      server.closeAllConnections();
      server.close();
    },
  };
}
