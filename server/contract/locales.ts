/** Each has a catalogue in `messages/`, and is listed under its name for itself. */
export const LANGUAGE_NAMES = {
  en: 'English',
  de: 'Deutsch',
  es: 'Español',
  fr: 'Français',
};

export type Locale = keyof typeof LANGUAGE_NAMES;

export const LOCALES = Object.keys(LANGUAGE_NAMES) as [Locale, ...Locale[]];

/** A path of the site in a language. English has no prefix. */
export function localePath(locale: Locale, path: string): string {
  return locale === 'en' ? path : `/${locale}${path === '/' ? '' : path}`;
}

/** The reverse of `localePath`. */
export function splitLocale(pathname: string): { locale: Locale; path: string } {
  const first = pathname.split('/')[1]?.toLowerCase();
  const locale = LOCALES.find((one) => one !== 'en' && one === first);
  if (!locale) return { locale: 'en', path: pathname };
  return { locale, path: pathname.slice(locale.length + 1) || '/' };
}
