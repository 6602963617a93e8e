import { LOCALES, type Locale } from '../locales.ts';

/** A browser downloads a catalogue in parts: `home` on every page, and the others on demand. */
export const PARTS = ['home', 'site', 'kiosk'] as const;

export type Part = (typeof PARTS)[number];

/** What the kiosk's start screen reads. */
export const KIOSK_START_PARTS: Part[] = ['home', 'kiosk'];

const NAMESPACES = {
  home: ['shell', 'titles', 'figures', 'home', 'pictures', 'demo'],
  kiosk: ['kiosk', 'scan'],
  server: ['email', 'call', 'letters', 'disclosure'],
};

/** A namespace that is not listed is in `site`. No browser gets those of `server`. */
export const partOf = (namespace: string) =>
  Object.entries(NAMESPACES).find(([, names]) => names.includes(namespace))?.[0] ?? 'site';

/** A part's built file begins with this name, by which the worker knows its language. */
export const partName = (locale: Locale, part: Part) => `messages-${locale}-${part}`;

export const localeOfPart = (file: string) =>
  LOCALES.find((locale) => file.includes(`/messages-${locale}-`));
