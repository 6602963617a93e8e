import Koa from 'koa';
import type { DestinationStream } from 'pino';
import type { Feature } from './feature.ts';
import { FEATURES } from './features.ts';
import { errorBoundary } from './http/error-boundary.ts';
import { loadPages } from './http/pages.ts';
import { requestLog } from './http/request-log.ts';
import type { Route } from './http/route.ts';
import { routeRequests } from './http/router.ts';
import { securityHeaders } from './http/security-headers.ts';
import { serviceRoutes } from './http/service-routes.ts';
import { staticFiles } from './http/static-files.ts';
import { createRunner, type Runner } from './jobs/runner.ts';
import { createLog } from './log.ts';
import { createServices, type Services } from './services.ts';
import { assertSettings, coreSettingsSchema, readSettings, type Environment } from './settings.ts';
import { openStore } from './store/open-store.ts';

export interface AppOptions {
  environment: Environment;
  /** The built site. Without one the app serves the API alone. */
  webRoot?: string;
  now?: () => Date;
  /** Milliseconds that setting the clock does not move. */
  uptime?: () => number;
  logDestination?: DestinationStream;
}

export interface App {
  koa: Koa;
  services: Services;
  features: Feature[];
  routes: Route[];
  runner: Runner;
  /** Tells the app its port, which `PORT=0` leaves to the system. */
  listensOn: (port: number) => string;
}

function localUrl(host: string, port: number): string {
  if (host === '0.0.0.0' || host === '::') return `http://localhost:${port}`;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

/** Builds the whole app on a migrated database, but neither listens nor starts the jobs. */
export async function createApp(options: AppOptions): Promise<App> {
  const { environment, webRoot, uptime, now = () => new Date() } = options;
  assertSettings([coreSettingsSchema, ...FEATURES.map(({ settings }) => settings)], environment);
  const settings = readSettings(coreSettingsSchema, environment);
  const log = createLog(settings.LOG_LEVEL, options.logDestination);

  let address = localUrl(settings.HOST, settings.PORT);
  const publicUrl = () => settings.PUBLIC_URL ?? address;
  const pages = webRoot ? loadPages(webRoot) : null;

  const store = await openStore(settings, log);
  const services = createServices({ settings, store, log, now, uptime, publicUrl }, (made) =>
    FEATURES.map((feature) => feature.create(made, environment)),
  );
  const { features } = services;
  const routes = serviceRoutes(services)
    .concat(features.flatMap((f) => f.routes ?? []))
    .map((route) => features.reduce((inner, f) => f.wrapRoute?.(inner) ?? inner, route));
  const handlers = features.flatMap((feature) => Object.entries(feature.jobs ?? {}));

  const koa = new Koa({ proxy: settings.TRUST_PROXY > 0, maxIpsCount: settings.TRUST_PROXY });
  // Reached only once the answer has begun, mostly because the client went away.
  koa.on('error', (error: unknown) => log.warn({ error }, 'answer cut short'));
  koa.use(requestLog(log, features));
  koa.use(errorBoundary(log));
  koa.use(
    securityHeaders({
      isHttps: settings.PUBLIC_URL?.startsWith('https:') ?? false,
      sources: [{ 'script-src': pages?.scriptHashes }, ...features.map((f) => f.contentSources)],
    }),
  );
  koa.use(routeRequests(routes, services.callers));
  if (webRoot && pages)
    koa
      .use(
        staticFiles(
          webRoot,
          features.flatMap((f) => f.siteFile ?? []),
        ),
      )
      .use(pages.serve(services));

  return {
    koa,
    services,
    features,
    routes,
    runner: createRunner(services, new Map(handlers)),
    listensOn: (port) => (address = localUrl(settings.HOST, port)),
  };
}
