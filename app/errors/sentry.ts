import {
  BrowserClient,
  dedupeIntegration,
  defaultStackParser,
  linkedErrorsIntegration,
  makeBrowserOfflineTransport,
  makeFetchTransport,
  Scope,
} from '@sentry/react';
import { keepOffline } from '../offline/keep-offline.ts';
import type { Reporter } from './error-queue.ts';
import { findPersonalWords } from './personal-words.ts';
import { scrubEvent } from './scrub-event.ts';

// A page that opens offline queues its errors too.
keepOffline('reports');

let client: BrowserClient | undefined;

/**
 * The client flushes as a page closes. With no timeout, that takes a report out of the queue to
 * retry it, and the report goes down with the page. With one, it only waits for requests under way.
 */
const offlineTransport: ReturnType<typeof makeBrowserOfflineTransport> = (options) => {
  const transport = makeBrowserOfflineTransport(makeFetchTransport)(options);
  return { ...transport, flush: (timeout = 1) => transport.flush(timeout) };
};

/**
 * Builds a client by hand, since `init` brings integrations that watch clicks, requests and the
 * console, and a later version could bring more. With no DSN the client sends nothing.
 */
export function switchReporter(dsn: string | null, release: string): Reporter {
  void client?.close();
  const transportOptions = {
    flushAtStartup: true,
    fetchOptions: { referrerPolicy: 'no-referrer' },
  } as const;
  client = new BrowserClient({
    dsn: dsn ?? undefined,
    release: `hirebell@${release}`,
    integrations: [linkedErrorsIntegration(), dedupeIntegration()],
    stackParser: defaultStackParser,
    transport: offlineTransport,
    transportOptions,
    sendClientReports: false,
    dataCollection: {
      userInfo: false,
      cookies: false,
      httpHeaders: false,
      httpBodies: [],
      urlQueryParams: false,
    },
    async beforeSend(event, { data }) {
      const address = { origin: location.origin, pathname: String(data) };
      return scrubEvent(event, { address, isPersonal: await findPersonalWords() });
    },
  });
  const scope = new Scope();
  scope.setClient(client);
  client.init();
  return (error, pathname) => void scope.captureException(error, { data: pathname });
}
