import type { PublicConfig } from '../contract/config.ts';
import { openApiDocument } from '../contract/openapi.ts';
import { openingPathOf } from '../contract/openings/opening.ts';
import { PUBLIC_PAGES } from '../contract/paths.ts';
import * as operations from '../contract/service-operations.ts';
import { VERSION } from '../package-info.ts';
import type { Services } from '../services.ts';
import { route, type Route } from './route.ts';

const PRIVATE_PATHS = ['/api/', '/desk', '/kiosk', '/cv/', '/my-application/'];

/** The routes that describe the service itself. */
export function serviceRoutes(services: Services): Route[] {
  const { store, settings, features, lookups, now, publicUrl } = services;
  const routes: Route[] = [
    route(operations.getHealth, async () => {
      await store.db.selectFrom('submissions').select('id').limit(1).execute();
      return { status: 'ok' as const };
    }),

    route(operations.getConfig, async () => {
      const serverTime = now().toISOString();
      const allOff = { sentryDsn: null, demo: null, calling: null };
      const config: PublicConfig = {
        version: VERSION,
        serverTime,
        defaultCountry: settings.DEFAULT_COUNTRY,
        ...allOff,
      };
      for (const feature of features) Object.assign(config, await feature.publicConfig?.());
      return config;
    }),

    route(operations.getOpenApi, () => {
      const all = routes.concat(features.flatMap((feature) => feature.routes ?? []));
      return openApiDocument(
        VERSION,
        all.map(({ operation }) => operation),
      );
    }),

    route(operations.bookDemo, async ({ ctx }) =>
      ctx.redirect((await lookups.lastKnownIdentity()).bookingUrl || '/contact'),
    ),

    route(operations.getRobots, ({ ctx }) => {
      const rules = PRIVATE_PATHS.map((path) => `Disallow: ${path}\n`).join('');
      ctx.body = `User-agent: *\n${rules}\nSitemap: ${publicUrl()}/sitemap.xml\n`;
    }),

    route(operations.getSitemap, async ({ ctx }) => {
      const data = await Promise.all(features.map(async (one) => one.pageData?.('/find-work')));
      const paths = [
        ...PUBLIC_PAGES,
        ...data.flatMap((part) => part?.openings?.map(openingPathOf) ?? []),
      ];
      const urls = paths.map((path) => `  <url><loc>${publicUrl()}${path}</loc></url>\n`);
      ctx.type = 'application/xml';
      ctx.body = `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls.join('')}</urlset>\n`;
    }),
  ];
  return routes;
}
