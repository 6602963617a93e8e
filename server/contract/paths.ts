export const APPLICATIONS_PATH = '/api/job-applications';
export const MESSAGES_PATH = '/api/contact';
export const CONFIG_PATH = '/api/config';
export const HEALTH_PATH = '/api/health';
export const BOOK_DEMO_PATH = '/book-demo';

export const IDEMPOTENCY_HEADER = 'Idempotency-Key';

/** The prerendered public pages: each is in the sitemap, and opens offline. */
export const PUBLIC_PAGES = ['/', '/learn-more', '/find-work', '/contact', '/privacy'] as const;

export const NOT_FOUND_FILE = '404.html';
export const KIOSK_FILE = 'kiosk/index.html';
/** An empty page that renders in the browser: the desk and the applicant's links. */
export const SHELL_FILE = 'shell.html';

/** The built HTML file that answers a path. The server and the service worker both ask here. */
export function pageFileFor(pathname: string): string {
  const path = pathname.toLowerCase().replace(/(.)\/$/, '$1');
  if (path === '/') return 'index.html';
  if (PUBLIC_PAGES.some((page) => page === path)) return `${path.slice(1)}.html`;
  if (path === '/kiosk') return KIOSK_FILE;
  if (/^\/desk(\/|$)|^\/(cv|my-application)\/./.test(path)) return SHELL_FILE;
  return NOT_FOUND_FILE;
}
