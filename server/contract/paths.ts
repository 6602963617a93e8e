export const APPLICATIONS_PATH = '/api/job-applications';
export const MESSAGES_PATH = '/api/contact';
export const CONFIG_PATH = '/api/config';
export const HEALTH_PATH = '/api/health';
export const BOOK_DEMO_PATH = '/book-demo';

/** The manifest's `share_target`. */
export const SHARE_PATH = '/share-cv';

/** Where a share ends. With no id, Find Work says that the file did not come through. */
export const sharedCvPathFor = (id = '') => `/find-work?shared=${id}`;

export const IDEMPOTENCY_HEADER = 'Idempotency-Key';

/** The prerendered public pages: each is in the sitemap, and opens offline. */
export const PUBLIC_PAGES = ['/', '/learn-more', '/find-work', '/contact', '/privacy'] as const;

export const NOT_FOUND_FILE = '404.html';
export const KIOSK_FILE = 'kiosk/index.html';
/** An empty page that renders in the browser: the desk and the applicant's links. */
export const SHELL_FILE = 'shell.html';

/** An opening's page is Find Work's, under a longer address. */
export const openingSlugIn = (pathname: string) =>
  /^\/find-work\/([a-z\d-]+)\/?$/.exec(pathname.toLowerCase())?.[1];

/** The built HTML file that answers a path. The server and the service worker both ask here. */
export function pageFileFor(pathname: string): string {
  const path = pathname.toLowerCase().replace(/(.)\/$/, '$1');
  if (path === '/') return 'index.html';
  if (PUBLIC_PAGES.some((page) => page === path)) return `${path.slice(1)}.html`;
  if (openingSlugIn(path)) return 'find-work.html';
  if (path === '/kiosk') return KIOSK_FILE;
  if (/^\/desk(\/|$)|^\/(cv|my-application)\/./.test(path)) return SHELL_FILE;
  return NOT_FOUND_FILE;
}
