import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Middleware } from 'koa';
import { localePath, splitLocale } from '../contract/locales.ts';
import { openingPathOf } from '../contract/openings/opening.ts';
import { BODY_SLOT, type PageData } from '../contract/page-data.ts';
import {
  IMPRINT_PATH,
  NOT_FOUND_FILE,
  openingSlugIn,
  pageFileFor,
  PUBLIC_PAGES,
  SHARE_PATH,
  sharedCvPathFor,
} from '../contract/paths.ts';
import type { Services } from '../services.ts';
import { StartupError } from '../startup-error.ts';
import { ApiError } from './api-error.ts';
import { gatherPageData, withColors, withData } from './page-data.ts';
import { createRenderer } from './page-renderer.ts';

export interface Pages {
  /** The inline scripts of every page, as sources for the content security policy. */
  scriptHashes: string[];
  serve: (services: Services) => Middleware;
}

const sha256 = (text: string) => createHash('sha256').update(text).digest('base64');

function inlineScriptHashes(html: string): string[] {
  const scripts = [...html.matchAll(/<script\b([^>]*)>(.*?)<\/script>/gs)];
  return scripts.flatMap(([, attributes = '', code]) =>
    code && !attributes.includes('json') ? `'sha256-${sha256(code)}'` : [],
  );
}

const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

async function encode(html: string) {
  const [br, gzipped] = await Promise.all([
    promisify(brotliCompress)(html, BROTLI),
    promisify(gzip)(html),
  ]);
  return { etag: `W/"${sha256(html)}"`, br, gzip: gzipped, identity: html };
}

/** Which page answers a path, with what data and status. */
async function choosePage(services: Services, asked: string, isByName: boolean) {
  const file = isByName ? asked.slice(1) : pageFileFor(asked);
  const { locale } = splitLocale(asked);
  const slug = openingSlugIn(asked);
  if (slug === undefined) {
    const pages = [...PUBLIC_PAGES, IMPRINT_PATH].map((page) => localePath(locale, page));
    const path = pages.find((page) => pageFileFor(page) === file) ?? `/${file}`;
    const data = await gatherPageData(services, splitLocale(path).path);
    const isMissing =
      file.endsWith(NOT_FOUND_FILE) || (path.endsWith(IMPRINT_PATH) && !data.identity?.imprint);
    return { file, path, status: isMissing && !isByName ? 404 : 200, data };
  }
  const data = await gatherPageData(services, openingPathOf({ slug }));
  // All unknown addresses share one page, so that made-up ones cannot fill the memory.
  const path = localePath(locale, openingPathOf(data.opening ?? { slug: '-' }));
  if (data.opening) return { file, path, status: 200, data };
  return { file, path, status: data.opening === null ? 404 : 503, data };
}

/** Renders each page from its template, and again only when its data has changed. */
export function loadPages(webRoot: string): Pages {
  if (!existsSync(join(webRoot, NOT_FOUND_FILE))) {
    throw new StartupError('The site has not been built. Run: npm run build');
  }
  const templates = new Map(
    readdirSync(webRoot, { recursive: true, encoding: 'utf8' })
      .filter((file) => file.endsWith('.html'))
      .map((file) => [file.replaceAll(sep, '/'), readFileSync(join(webRoot, file), 'utf8')]),
  );
  const render = createRenderer(webRoot);
  const rendered = new Map<string, { data: string; page: ReturnType<typeof encode> }>();

  async function pageIn(services: Services, file: string, path: string, data: PageData) {
    const last = rendered.get(path);
    if (last?.data === JSON.stringify(data)) return last.page;
    const template = withColors(templates.get(file) ?? '', data);
    const html = template.includes(BODY_SLOT)
      ? render({ path, template, origin: services.publicUrl(), data })
      : Promise.resolve(withData(template, data));
    const page = html.then(encode);
    rendered.set(path, { data: JSON.stringify(data), page });
    page.catch(() => rendered.delete(path));
    return page;
  }

  return {
    scriptHashes: [...new Set([...templates.values()].flatMap(inlineScriptHashes))],
    serve: (services) => async (ctx) => {
      if (ctx.path === SHARE_PATH) {
        // The worker takes a shared file. Without one, the visitor is asked to choose it.
        ctx.status = 303;
        return ctx.redirect(sharedCvPathFor());
      }
      if (!['GET', 'HEAD'].includes(ctx.method)) {
        ctx.set('Allow', 'GET, HEAD');
        throw new ApiError('method-not-allowed', 'A page can only be read.');
      }
      // The worker precaches each page under its file's name, and needs a 200 for the 404 page too.
      const isByName = templates.has(ctx.path.slice(1));
      const { file, path, data, status } = await choosePage(services, ctx.path, isByName);
      const page = await pageIn(services, file, path, data);
      ctx.status = status;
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
