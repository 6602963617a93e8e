import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import type { Middleware } from 'koa';
import { NOT_FOUND_FILE, ORIGIN_PLACEHOLDER, pageFileFor } from '../contract/paths.ts';
import { StartupError } from '../startup-error.ts';
import { ApiError } from './api-error.ts';

export interface Pages {
  /** The inline scripts of every page, as sources for the content security policy. */
  scriptHashes: string[];
  serve: Middleware;
}

const sha256 = (text: string) => createHash('sha256').update(text).digest('base64');

function inlineScriptHashes(html: string): string[] {
  const scripts = [...html.matchAll(/<script\b([^>]*)>(.*?)<\/script>/gs)];
  return scripts.flatMap(([, attributes = '', code]) =>
    code && !attributes.includes('json') ? `'sha256-${sha256(code)}'` : [],
  );
}

async function encode(html: string) {
  const [br, gzipped] = await Promise.all([promisify(brotliCompress)(html), promisify(gzip)(html)]);
  return { etag: `W/"${sha256(html)}"`, br, gzip: gzipped, identity: html };
}

/** Pages name the site's origin, which only the running server knows, so it compresses them. */
export function loadPages(webRoot: string, publicUrl: () => string): Pages {
  if (!existsSync(join(webRoot, NOT_FOUND_FILE))) {
    throw new StartupError('The site has not been built. Run: npm run build');
  }
  const templates = new Map(
    readdirSync(webRoot, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.html'))
      .map((file) => [file.replaceAll(sep, '/'), readFileSync(join(webRoot, file), 'utf8')]),
  );
  const encoded = new Map<string, ReturnType<typeof encode>>();

  function pageIn(file: string) {
    const page =
      encoded.get(file) ??
      encode((templates.get(file) ?? '').replaceAll(ORIGIN_PLACEHOLDER, publicUrl()));
    encoded.set(file, page);
    return page;
  }

  return {
    scriptHashes: [...templates.values()].flatMap(inlineScriptHashes),
    async serve(ctx) {
      if (!['GET', 'HEAD'].includes(ctx.method)) {
        ctx.set('Allow', 'GET, HEAD');
        throw new ApiError('method-not-allowed', 'A page can only be read.');
      }
      // The worker precaches each page under its file's name, and needs a 200 for the 404 page too.
      const isByName = templates.has(ctx.path.slice(1));
      const file = isByName ? ctx.path.slice(1) : pageFileFor(ctx.path);
      const page = await pageIn(file);
      ctx.status = file === NOT_FOUND_FILE && !isByName ? 404 : 200;
      ctx.set({ 'Cache-Control': 'no-cache', ETag: page.etag, Vary: 'Accept-Encoding' });
      if (ctx.fresh) {
        ctx.status = 304;
        return;
      }
      const encoding = (['br', 'gzip'] as const).find((name) => ctx.acceptsEncodings(name));
      if (encoding) ctx.set('Content-Encoding', encoding);
      ctx.type = 'html';
      ctx.body = page[encoding ?? 'identity'];
    },
  };
}
