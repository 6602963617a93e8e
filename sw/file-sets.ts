import { splitLocale, type Locale } from '../server/contract/locales.ts';
import { KIOSK_FILE, SHELL_FILE } from '../server/contract/paths.ts';

/** Heavy code that the home page never runs, by the name of the chunk that a page imports. */
export const LAZY_SETS = {
  photos: 'photos-to-pdf',
  phone: 'read-back',
  reports: 'sentry',
} as const;

/**
 * Files that a device keeps only once it has had a use for them. A language's set is its pages and
 * their messages. Pages name these to the worker of another release too, so no name may change.
 */
export type FileSet = Locale | keyof typeof LAZY_SETS | 'kiosk';

export interface OfflineFile {
  url: string;
  revision: string | null;
  /** With none, every device keeps it. */
  set?: FileSet;
}

export const isPage = (path: string) => path.endsWith('.html');

/** The set that a page or a lazy chunk stands for. It goes by names, so it suits any release. */
export function setMarkedBy(path: string): FileSet | undefined {
  if (path === `/${KIOSK_FILE}`) return 'kiosk';
  if (isPage(path)) return path === `/${SHELL_FILE}` ? undefined : splitLocale(path).locale;
  const sets = Object.keys(LAZY_SETS) as (keyof typeof LAZY_SETS)[];
  return sets.find((set) => path.startsWith(`/assets/${LAZY_SETS[set]}-`));
}

/** A kiosk may need any script, and any language's messages, while it is offline. */
export const isIn = (sets: FileSet[], { url, set }: OfflineFile) =>
  set !== undefined && (sets.includes(set) || (sets.includes('kiosk') && !isPage(url)));
