import { BUILT_IN_IDENTITY } from '../identity/built-in.ts';
import type { Locale } from '../locales.ts';
import { bind } from './bind.ts';
import { CATALOGUES } from './catalogues.ts';
import type { Messages } from './types.ts';

const latest = new Map<Locale, { brand: string; messages: Messages }>();

/** The server's messages in a language, or in English for a record that has none. */
export function messagesFor(asked?: Locale | null, brand = BUILT_IN_IDENTITY.name): Messages {
  const locale = asked ?? 'en';
  const known = latest.get(locale);
  if (known?.brand === brand) return known.messages;
  const messages = bind(CATALOGUES[locale], locale, brand);
  latest.set(locale, { brand, messages });
  return messages;
}
