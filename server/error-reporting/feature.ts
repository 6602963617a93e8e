import * as z from 'zod/mini';
import { defineFeature } from '../define-feature.ts';
import { urlSetting } from '../setting-types.ts';

function isDsn(value: string): boolean {
  const { username, password, pathname } = new URL(value);
  return username !== '' && password === '' && /\/\d+$/.test(pathname);
}

/** Browsers report to Sentry themselves, so the server only tells them where, and lets them. */
export const errorReporting = defineFeature({
  settings: z.object({
    // Every browser is given it, so an old-style DSN with a secret in it is refused.
    SENTRY_DSN: z.optional(
      urlSetting('https', 'http').check(z.refine(isDsn, 'must look like https://KEY@HOST/NUMBER.')),
    ),
  }),
  create: (_services, { SENTRY_DSN }) => ({
    contentSources: { 'connect-src': SENTRY_DSN ? [new URL(SENTRY_DSN).origin] : [] },
    pageData: () => (SENTRY_DSN ? { services: { errorReports: true } } : {}),
    publicConfig: () => ({ sentryDsn: SENTRY_DSN ?? null }),
  }),
});
