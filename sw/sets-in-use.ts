import { splitLocale } from '../server/contract/locales.ts';
import { BOOK_DEMO_PATH, KIOSK_FILE, pageFileFor } from '../server/contract/paths.ts';
import { setMarkedBy, type FileSet } from './file-sets.ts';

export function setsFor(pageUrl: string): FileSet[] {
  const { pathname } = new URL(pageUrl);
  const { locale } = splitLocale(pathname);
  if (pathname === BOOK_DEMO_PATH) return [];
  return pageFileFor(pathname) === KIOSK_FILE ? ['kiosk', locale] : [locale];
}

export async function setsOfOpenPages(clients: Clients): Promise<FileSet[]> {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  return pages.flatMap(({ url }) => setsFor(url));
}

/** The sets of the open pages, and those that any release has kept here. */
export async function setsInUse(clients: Clients): Promise<FileSet[]> {
  const kept = await Promise.all(
    (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
  );
  const keptSets = kept.flat().flatMap(({ url }) => setMarkedBy(new URL(url).pathname) ?? []);
  return [...new Set([...(await setsOfOpenPages(clients)), ...keptSets])];
}
