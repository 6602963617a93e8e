import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { MessageChannel, Worker } from 'node:worker_threads';
import { RENDERER_FILE, type PageRequest } from '../contract/page-data.ts';

const ANSWER_REQUESTS = `
const { parentPort, workerData } = require('node:worker_threads');
const renderer = import(workerData);
parentPort.on('message', async ({ request, port }) => {
  port.postMessage(await renderer.then(({ renderPage }) => renderPage(request)).catch((error) => error));
});`;

/** Runs the site's own components. In a thread, they hold up no request and see none of the server. */
export function createRenderer(webRoot: string): (request: PageRequest) => Promise<string> {
  const workerData = pathToFileURL(join(webRoot, '..', RENDERER_FILE)).href;
  let thread: Worker | undefined;

  function start() {
    const started = new Worker(ANSWER_REQUESTS, { eval: true, workerData, execArgv: [] });
    started.on('error', () => (thread = undefined)).unref();
    return started;
  }

  return async (request) => {
    const { port1, port2: port } = new MessageChannel();
    (thread ??= start()).postMessage({ request, port }, [port]);
    const ended = once(port1, 'close').then(() => [new Error('The renderer ended.')]);
    const [result] = (await Promise.race([once(port1, 'message'), ended])) as [string | Error];
    port1.close();
    if (typeof result === 'string') return result;
    throw result;
  };
}
