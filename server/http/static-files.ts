import type { Middleware } from 'koa';
import sirv from 'sirv';

/** Serves what the build made, precompressed. HTML is left to `pages.ts`. */
export function staticFiles(webRoot: string): Middleware {
  const serveFile = sirv(webRoot, {
    brotli: true,
    gzip: true,
    etag: true,
    extensions: [],
    setHeaders(response, path) {
      // Only a name with a content hash may be kept; the worker above all must be asked for again.
      const isHashed = path.startsWith('/assets/');
      response.setHeader(
        'Cache-Control',
        isHashed ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
    },
  });

  return async (ctx, next) => {
    let isMissing = !['GET', 'HEAD'].includes(ctx.method) || !/\.(?!html$)\w+$/.test(ctx.path);
    // No file here is worth resuming, and sirv throws on a range that ends before it begins.
    delete ctx.req.headers.range;
    if (!isMissing) serveFile(ctx.req, ctx.res, () => void (isMissing = true));
    if (isMissing) await next();
    else ctx.respond = false;
  };
}
