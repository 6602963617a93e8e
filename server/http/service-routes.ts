import type { PublicConfig } from '../contract/config.ts';
import { localePath, LOCALES } from '../contract/locales.ts';
import { openApiDocument } from '../contract/openapi.ts';
import { openingPathOf } from '../contract/openings/opening.ts';
import { PUBLIC_PAGES } from '../contract/paths.ts';
import * as operations from '../contract/service-operations.ts';
import { VERSION } from '../package-info.ts';
import type { Services } from '../services.ts';
import { route, type Route } from './route.ts';

const PERSONAL_PATHS = LOCALES.flatMap((locale) =>
  ['/cv/', '/my-application/'].map((path) => localePath(locale, path)),
);
const PRIVATE_PATHS = ['/api/', '/desk', '/kiosk', ...PERSONAL_PATHS];

/** The routes that describe the service itself. */
export function serviceRoutes(services: Services): Route[] {
  const { store, settings, features, lookups, now, publicUrl } = services;
  const routes: Route[] = [
    route(operations.getHealth, async () => {
      await store.db.selectFrom('submissions').select('id').limit(1).execute();
      return { status: 'ok' as const, acceptsApplications: await lookups.acceptsApplications() };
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

    route(operations.bookDemo, async ({ ctx }) => {
      const locale = LOCALES.find((one) => one === ctx.query.locale) ?? 'en';
      const { bookingUrl } = await lookups.lastKnownIdentity();
      ctx.redirect(bookingUrl || localePath(locale, '/contact'));
    }),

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
      const urls = LOCALES.flatMap((locale) =>
        paths.map((path) => `  <url><loc>${publicUrl()}${localePath(locale, path)}</loc></url>\n`),
      );
      ctx.type = 'application/xml';
      ctx.body = `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${urls.join('')}</urlset>\n`;
    }),
  ];
  return routes;
}
