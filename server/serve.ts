import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createApp, type App, type AppOptions } from './app.ts';
import { HOUR, MINUTE } from './contract/time.ts';
import type { Settings } from './settings.ts';
import { StartupError } from './startup-error.ts';

/** A connection on which nothing moves for this long is closed. */
const STALL_MS = MINUTE;
/** A 20 MiB CV over a hall's Wi-Fi takes far longer than Node's five minutes. */
const SLOWEST_REQUEST_MS = HOUR;
const SHUTDOWN_GRACE_MS = 10_000;

export interface RunningApp extends App {
  url: string;
  server: Server;
  /** What the features want the operator to read at start. */
  notices: string[];
  /** Finishes the requests and jobs under way, within a grace period, then closes the database. */
  stop: () => Promise<void>;
}

export async function serve(options: AppOptions): Promise<RunningApp> {
  const app = await createApp(options);
  const { store, settings } = app.services;
  const handle = app.koa.callback();
  const server = createServer({ requestTimeout: SLOWEST_REQUEST_MS, keepAliveTimeout: STALL_MS });
  server.timeout = STALL_MS;
  // With a `checkContinue` listener, a client that asks first is refused before it sends anything.
  for (const event of ['request', 'checkContinue'] as const) {
    server.on(event, (request: IncomingMessage, response: ServerResponse) => {
      response.on('finish', () => {
        if (!server.listening) setImmediate(() => server.closeIdleConnections());
      });
      void handle(request, response);
    });
  }

  let url: string;
  try {
    url = app.listensOn(await listen(server, settings));
  } catch (error) {
    await store.close();
    throw error;
  }
  const notices: string[] = [];
  for (const feature of app.features) notices.push(...((await feature.start?.()) ?? []));
  app.runner.start();

  async function stop() {
    const closed = new Promise((resolve) => server.close(resolve));
    const deadline = setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS);
    await Promise.all([
      closed,
      app.runner.stop(SHUTDOWN_GRACE_MS),
      ...app.features.flatMap((feature) => feature.stop?.() ?? []),
    ]);
    clearTimeout(deadline);
    await store.close();
  }

  let stopping: Promise<void> | undefined;
  return { ...app, url, server, notices, stop: () => (stopping ??= stop()) };
}

async function listen(server: Server, { HOST, PORT }: Settings): Promise<number> {
  try {
    await once(server.listen(PORT, HOST), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new StartupError(
      code === 'EADDRINUSE'
        ? `Port ${PORT} is already in use. Stop what uses it, or set PORT to another.`
        : `Cannot listen on HOST ${HOST}, PORT ${PORT}: ${message}`,
    );
  }
  return (server.address() as AddressInfo).port;
}
