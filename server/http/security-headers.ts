import type { Middleware } from 'koa';
import helmet from 'koa-helmet';

const OWN_ORIGIN_ONLY = {
  'default-src': ["'self'"],
  // The kiosk's CV reader is WebAssembly. This allows no JavaScript to be made from text.
  'script-src': ["'self'", "'wasm-unsafe-eval'"],
  // Mantine renders style attributes, and the pages inline their CSS.
  'style-src': ["'self'", "'unsafe-inline'"],
  'img-src': ["'self'", 'data:', 'blob:'],
  'font-src': ["'self'"],
  'connect-src': ["'self'"],
  'media-src': ["'self'"],
  'worker-src': ["'self'"],
  'frame-src': ["'self'"],
  'object-src': ["'none'"],
  'base-uri': ["'none'"],
  'form-action': ["'self'"],
  'frame-ancestors': ["'none'"],
};

/** What a feature adds to the content security policy while it is switched on. */
export type ContentSources = Partial<Record<keyof typeof OWN_ORIGIN_ONLY, string[]>>;

export function securityHeaders(options: {
  isHttps: boolean;
  sources: (ContentSources | undefined)[];
}): Middleware {
  const directives: Record<string, string[]> = { ...OWN_ORIGIN_ONLY };
  for (const [name, added = []] of options.sources.flatMap((one) => Object.entries(one ?? {}))) {
    directives[name] = [...new Set([...(directives[name] ?? []), ...added])];
  }
  const setHeaders = helmet({
    contentSecurityPolicy: { useDefaults: false, directives },
    strictTransportSecurity: options.isHttps && { includeSubDomains: false },
    // Under `no-referrer` a browser sends `Origin: null`, even to our own routes.
    referrerPolicy: { policy: 'same-origin' },
    xFrameOptions: { action: 'deny' },
    // Browsers log an error for these two on plain HTTP away from localhost.
    crossOriginOpenerPolicy: options.isHttps,
    originAgentCluster: options.isHttps,
  });
  return (ctx, next) => {
    ctx.set(
      'Permissions-Policy',
      'microphone=(self), camera=(self), autoplay=(self), geolocation=()',
    );
    return setHeaders(ctx, next) as Promise<void>;
  };
}
