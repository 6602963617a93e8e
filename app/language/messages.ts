import { createContext, use, useSyncExternalStore } from 'react';
import { BUILT_IN_IDENTITY } from '../../server/contract/identity/built-in.ts';
import type { Locale } from '../../server/contract/locales.ts';
import { bind } from '../../server/contract/messages/bind.ts';
import type { Compiled, Messages } from '../../server/contract/messages/types.ts';
import { observable } from '../../sw/observable.ts';
import { servedData } from '../shell/page-data.ts';

const catalogues = new Map<Locale, Record<string, Compiled>>();
const bound = new Map<Locale, Messages>();
const choice = observable({
  locale: 'en' as Locale,
  brand: (servedData.identity ?? BUILT_IN_IDENTITY).name,
});

/** What has been loaded of a language. */
export function messagesIn(locale: Locale): Messages {
  const known = bound.get(locale) ?? bind(catalogues.get(locale) ?? {}, locale, choice.get().brand);
  bound.set(locale, known);
  return known;
}

/** The messages stay the same object, because nothing on the screen can be using the new part. */
export function addPart(locale: Locale, part: Record<string, Compiled>): void {
  catalogues.set(locale, { ...catalogues.get(locale), ...part });
  Object.assign(messagesIn(locale), bind(part, locale, choice.get().brand));
}

/** For code outside React. Read it when the text is needed, since the language can change. */
export const messages = () => messagesIn(choice.get().locale);

/** Switches to a language that has been loaded. */
export function setLanguage(locale: Locale): void {
  document.documentElement.lang = locale;
  choice.set({ ...choice.get(), locale });
}

/** The name that fills `{brand}`. */
export function setBrand(brand: string): void {
  bound.clear();
  choice.set({ ...choice.get(), brand });
}

/** Holds what is inside to one language: a page on the server, or the staff's part of a kiosk. */
export const MessagesContext = createContext<Messages | null>(null);

export function useMessages(): Messages {
  const chosen = useSyncExternalStore(choice.subscribe, messages, messages);
  return use(MessagesContext) ?? chosen;
}
