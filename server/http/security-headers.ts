import type { IncomingMessage, ServerResponse } from 'node:http';
import helmet, { type HelmetOptions } from 'helmet';
import type { Middleware } from 'koa';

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

const PERMISSIONS = 'microphone=(self), camera=(self), autoplay=(self), geolocation=()';

/** What a feature adds to the content security policy while it is switched on. */
export type ContentSources = Partial<Record<keyof typeof OWN_ORIGIN_ONLY, string[]>>;

/** They are the same for every answer, so Helmet is asked once. */
function helmetHeaders(options: HelmetOptions): Map<string, string> {
  const headers = new Map<string, string>();
  const collector = { setHeader: headers.set.bind(headers), removeHeader() {} };
  helmet(options)({} as IncomingMessage, collector as unknown as ServerResponse, (error) => {
    if (error instanceof Error) throw error;
  });
  return headers;
}

export function securityHeaders(options: {
  isHttps: boolean;
  sources: (ContentSources | undefined)[];
}): Middleware {
  const directives: Record<string, string[]> = { ...OWN_ORIGIN_ONLY };
  for (const [name, added = []] of options.sources.flatMap((one) => Object.entries(one ?? {}))) {
    directives[name] = [...new Set([...(directives[name] ?? []), ...added])];
  }
  const headers = helmetHeaders({
    contentSecurityPolicy: { useDefaults: false, directives },
    strictTransportSecurity: options.isHttps && { includeSubDomains: false },
    // Under `no-referrer` a browser sends `Origin: null`, even to our own routes.
    referrerPolicy: { policy: 'same-origin' },
    xFrameOptions: { action: 'deny' },
    // Browsers log an error for these two on plain HTTP away from localhost.
    crossOriginOpenerPolicy: options.isHttps,
    originAgentCluster: options.isHttps,
  });
  headers.set('Permissions-Policy', PERMISSIONS);
  return ({ res }, next) => {
    res.setHeaders(headers);
    return next();
  };
}
