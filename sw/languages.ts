import { LOCALES, splitLocale } from '../server/contract/locales.ts';
import { localeOfPart } from '../server/contract/messages/parts.ts';
import { BOOK_DEMO_PATH, KIOSK_FILE, pageFileFor, SHELL_FILE } from '../server/contract/paths.ts';

/**
 * A language's messages are a set of files, and so are its pages. A device keeps only the sets that
 * it has had a use for. A file in no set is kept by every device.
 */
export function setOf(url: string): string | undefined {
  const { pathname } = new URL(url, location.origin);
  const locale = localeOfPart(pathname);
  if (locale) return `messages ${locale}`;
  const isPage =
    pathname.endsWith('.html') && ![KIOSK_FILE, SHELL_FILE].includes(pathname.slice(1));
  return isPage ? `pages ${splitLocale(pathname).locale}` : undefined;
}

/** A kiosk may be asked for any language while it is offline. */
export function setsFor(pageUrl: string): string[] {
  const { pathname } = new URL(pageUrl);
  const { locale } = splitLocale(pathname);
  if (pathname === BOOK_DEMO_PATH) return [];
  const spoken = pageFileFor(pathname) === KIOSK_FILE ? LOCALES : [locale];
  return [...spoken.map((one) => `messages ${one}`), `pages ${locale}`];
}

export async function setsOfOpenPages(clients: Clients): Promise<string[]> {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  return pages.flatMap(({ url }) => setsFor(url));
}

/** The sets of the open pages, and those that any release has kept here. */
export async function setsInUse(clients: Clients): Promise<string[]> {
  const kept = await Promise.all(
    (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
  );
  const keptSets = new Set(kept.flat().flatMap(({ url }) => setOf(url) ?? []));
  const keptPages = LOCALES.filter((locale) => keptSets.has(`pages ${locale}`));
  return [
    ...(await setsOfOpenPages(clients)),
    ...keptSets,
    // Release 0.1.0 kept pages, and had no messages apart from its code.
    ...keptPages.map((locale) => `messages ${locale}`),
  ];
}
