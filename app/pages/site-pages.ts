import { splitLocale } from '../../server/contract/locales.ts';
import type { Messages } from '../../server/contract/messages/types.ts';
import type { PageData } from '../../server/contract/page-data.ts';
import { IMPRINT_PATH, NOT_FOUND_FILE, pageFileFor } from '../../server/contract/paths.ts';
import { withMessages } from '../language/load-messages.ts';
import { lazyPage, type LazyPage } from '../shell/routing/lazy-page.tsx';

interface SitePage extends LazyPage {
  path: string;
  name: keyof Messages['titles'];
}

const notFoundPage: SitePage = {
  path: `/${NOT_FOUND_FILE}`,
  name: 'notFound',
  ...lazyPage(() => withMessages(import('./not-found/not-found-page.tsx'))),
};

export const SITE_PAGES: SitePage[] = [
  {
    path: '/',
    name: 'home',
    ...lazyPage(() => import('./home/home-page.tsx')),
  },
  {
    path: '/learn-more',
    name: 'learnMore',
    ...lazyPage(() => withMessages(import('./learn-more/learn-more-page.tsx'))),
  },
  {
    path: '/find-work',
    name: 'findWork',
    ...lazyPage(() => withMessages(import('./find-work/find-work-page.tsx'))),
  },
  {
    path: '/contact',
    name: 'contact',
    ...lazyPage(() => withMessages(import('./contact/contact-page.tsx'))),
  },
  {
    path: '/privacy',
    name: 'privacy',
    ...lazyPage(() => withMessages(import('./privacy/privacy-page.tsx'))),
  },
  {
    path: IMPRINT_PATH,
    name: 'imprint',
    ...lazyPage(() => withMessages(import('./imprint/imprint-page.tsx'))),
  },
  notFoundPage,
];

/** Chosen by the server's own rule, so that the page that hydrates is the page that was sent. */
export function sitePageFor(pathname: string, { identity }: PageData): SitePage {
  const file = pageFileFor(splitLocale(pathname).path);
  if (pageFileFor(pathname).endsWith(NOT_FOUND_FILE)) return notFoundPage;
  if (file === pageFileFor(IMPRINT_PATH) && !identity?.imprint) return notFoundPage;
  return SITE_PAGES.find(({ path }) => pageFileFor(path) === file) ?? notFoundPage;
}
