import { localePath, splitLocale, type Locale } from './locales.ts';

export const APPLICATIONS_PATH = '/api/job-applications';
export const MESSAGES_PATH = '/api/contact';
/** Beside the receipt of an application whose follow-up waits in a burst. */
export const AWAITS_STAFF_HEADER = 'Awaits-Staff';
export const CONFIG_PATH = '/api/config';
export const HEALTH_PATH = '/api/health';
export const BOOK_DEMO_PATH = '/book-demo';

export const bookDemoPathIn = (locale: Locale) =>
  locale === 'en' ? BOOK_DEMO_PATH : `${BOOK_DEMO_PATH}?locale=${locale}`;

/** The manifest's `share_target`. */
export const SHARE_PATH = '/share-cv';

/** Where a share ends. With no id, Find Work says that the file did not come through. */
export const sharedCvPathFor = (id = '') => `/find-work?shared=${id}`;

export const IDEMPOTENCY_HEADER = 'Idempotency-Key';

/** The prerendered public pages: each is in the sitemap, and opens offline. */
export const PUBLIC_PAGES = ['/', '/learn-more', '/find-work', '/contact', '/privacy'] as const;

/** A public page too, but only while the owner has written one. */
export const IMPRINT_PATH = '/imprint';

export const NOT_FOUND_FILE = '404.html';
export const KIOSK_FILE = 'kiosk/index.html';
/** An empty page that renders in the browser: the desk and the applicant's links. */
export const SHELL_FILE = 'shell.html';

/** An opening's page is Find Work's, under a longer address. */
export const openingSlugIn = (pathname: string) =>
  /^\/find-work\/([a-z\d-]+)\/?$/.exec(splitLocale(pathname).path.toLowerCase())?.[1];

/** The built HTML file that answers a path. The server and the service worker both ask here. */
export function pageFileFor(pathname: string): string {
  const { locale, path } = splitLocale(pathname.toLowerCase().replace(/(.)\/$/, '$1'));
  const inLanguage = (file: string) => localePath(locale, `/${file}`).slice(1);
  if (path === '/') return inLanguage('index.html');
  if ([...PUBLIC_PAGES, IMPRINT_PATH].some((page) => page === path))
    return inLanguage(`${path.slice(1)}.html`);
  if (openingSlugIn(pathname)) return inLanguage('find-work.html');
  if (/^\/(cv|my-application)\/./.test(path)) return SHELL_FILE;
  // The staff's pages are in English alone.
  if (locale === 'en' && path === '/kiosk') return KIOSK_FILE;
  if (locale === 'en' && /^\/desk(\/|$)/.test(path)) return SHELL_FILE;
  return inLanguage(NOT_FOUND_FILE);
}
