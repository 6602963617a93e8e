import { NOT_FOUND_FILE, pageFileFor } from '../../server/contract/paths.ts';
import { contact, findWork, home, learnMore, notFound, privacy } from '../content.ts';
import { lazyPage, type LazyPage } from '../shell/routing/lazy-page.tsx';

interface SitePage extends LazyPage {
  path: string;
  meta: { title: string; description: string };
}

const notFoundPage: SitePage = {
  path: `/${NOT_FOUND_FILE}`,
  meta: notFound,
  ...lazyPage(() => import('./not-found/not-found-page.tsx')),
};

export const SITE_PAGES: SitePage[] = [
  {
    path: '/',
    meta: home,
    ...lazyPage(() => import('./home/home-page.tsx')),
  },
  {
    path: '/learn-more',
    meta: learnMore,
    ...lazyPage(() => import('./learn-more/learn-more-page.tsx')),
  },
  {
    path: '/find-work',
    meta: findWork,
    ...lazyPage(() => import('./find-work/find-work-page.tsx')),
  },
  {
    path: '/contact',
    meta: contact,
    ...lazyPage(() => import('./contact/contact-page.tsx')),
  },
  {
    path: '/privacy',
    meta: privacy,
    ...lazyPage(() => import('./privacy/privacy-page.tsx')),
  },
  notFoundPage,
];

/** Chosen by the server's own rule, so that the page that hydrates is the page that was sent. */
export function sitePageFor(pathname: string): SitePage {
  const file = pageFileFor(pathname);
  return SITE_PAGES.find(({ path }) => pageFileFor(path) === file) ?? notFoundPage;
}
