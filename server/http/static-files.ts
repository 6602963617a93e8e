import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants } from 'node:zlib';
import type { Middleware } from 'koa';
import sirv from 'sirv';

export type ReadBuilt = (path: string) => Promise<Buffer>;
export type SiteFile = (path: string, readBuilt: ReadBuilt) => Promise<Buffer | string | undefined>;

const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

/** Serves what the build made, precompressed. HTML is left to `pages.ts`. */
export function staticFiles(webRoot: string, ownFiles: SiteFile[]): Middleware {
  const readBuilt: ReadBuilt = (path) => readFile(join(webRoot, path));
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
    for (const ownFile of isMissing ? [] : ownFiles) {
      const body = await ownFile(ctx.path, readBuilt);
      if (body === undefined) continue;
      ctx.type = extname(ctx.path);
      ctx.body = body;
      ctx.etag = createHash('sha256').update(body).digest('base64');
      ctx.set('Cache-Control', 'no-cache');
      ctx.vary('Accept-Encoding');
      if (ctx.fresh) ctx.status = 304;
      else if (typeof body === 'string' && ctx.acceptsEncodings('br')) {
        ctx.body = await promisify(brotliCompress)(body, BROTLI);
        ctx.set('Content-Encoding', 'br');
      }
      return;
    }
    // No file here is worth resuming, and sirv throws on a range that ends before it begins.
    delete ctx.req.headers.range;
    if (!isMissing) serveFile(ctx.req, ctx.res, () => void (isMissing = true));
    if (isMissing) await next();
    else ctx.respond = false;
  };
}
