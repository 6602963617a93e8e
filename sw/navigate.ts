import { localePath, LOCALES, splitLocale } from '../server/contract/locales.ts';
import { PAGE_DATA_ID } from '../server/contract/page-data.ts';
import {
  BOOK_DEMO_PATH,
  KIOSK_FILE,
  NOT_FOUND_FILE,
  openingSlugIn,
  pageFileFor,
  SHELL_FILE,
} from '../server/contract/paths.ts';
import { SECOND } from '../server/contract/time.ts';
import { kioskNotKept } from './kiosk-not-kept.ts';
import { KIOSK_PATH } from './messages.ts';
import type { Precache } from './precache.ts';
import { readTablet } from './tablet.ts';

const LOCK_CHECK_MS = SECOND;
const OPENING_PATIENCE_MS = 3 * SECOND;

/** Slow storage must not hold up every page; the page checks the lock again for itself. */
async function isLocked(): Promise<boolean> {
  const tablet = await Promise.race([
    readTablet().catch(() => null),
    new Promise<null>((resolve) => setTimeout(resolve, LOCK_CHECK_MS, null)),
  ]);
  return tablet?.locked ?? false;
}

/** The server's page if it comes soon, or else the shell, which renders what the device remembers. */
async function openingPage(request: Request, precache: Precache): Promise<Response> {
  const shell = await precache.match(`/${SHELL_FILE}`);
  if (!shell) return fetch(request);
  try {
    const page = await fetch(request.url, { signal: AbortSignal.timeout(OPENING_PATIENCE_MS) });
    const html = await page.text();
    // A Wi-Fi portal's page has no such element.
    return html.includes(`id="${PAGE_DATA_ID}"`) ? new Response(html, page) : shell;
  } catch {
    return shell;
  }
}

/** With no network, a page that this device has only in another language opens in that one. */
async function inKeptLanguage({ pathname, search }: URL, precache: Precache): Promise<Response> {
  for (const locale of LOCALES) {
    const other = localePath(locale, splitLocale(pathname).path);
    if (await precache.match(`/${pageFileFor(other)}`)) return Response.redirect(other + search);
  }
  return Response.error();
}

/** Public pages and the kiosk come from the cache, everything else from the network if it can. */
export async function navigate(request: Request, precache: Precache): Promise<Response> {
  const url = new URL(request.url);
  const file = pageFileFor(url.pathname);
  if (file !== KIOSK_FILE && (await isLocked())) return Response.redirect(KIOSK_PATH);
  if (openingSlugIn(url.pathname)) return openingPage(request, precache);

  const isNotFound = file.endsWith(NOT_FOUND_FILE);
  const page = await precache.match(`/${file}`);
  if (page && !isNotFound && file !== SHELL_FILE) return page;
  try {
    return await fetch(request);
  } catch {
    if (url.pathname === BOOK_DEMO_PATH) {
      const locale = LOCALES.find((one) => one === url.searchParams.get('locale')) ?? 'en';
      return Response.redirect(localePath(locale, '/contact'));
    }
    if (file === KIOSK_FILE) return kioskNotKept();
    if (!page) return inKeptLanguage(url, precache);
    return new Response(page.body, { status: isNotFound ? 404 : 200, headers: page.headers });
  }
}
