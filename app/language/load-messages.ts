// oxlint-disable-next-line typescript/triple-slash-reference -- the kiosk’s project needs it too
/// <reference path="./message-parts.d.ts" />
import loaders from 'virtual:message-parts';
import type { Locale } from '../../server/contract/locales.ts';
import type { Part } from '../../server/contract/messages/parts.ts';
import type { Compiled } from '../../server/contract/messages/types.ts';
import { addPart, messages } from './messages.ts';

export async function loadMessages(locale: Locale, parts: readonly Part[]): Promise<void> {
  await Promise.all(
    parts.map(async (part) => {
      const loaded = await loaders[locale]?.[part]?.();
      addPart(locale, loaded?.default as Record<string, Compiled>);
    }),
  );
}

/** Code that is loaded on demand, once the messages beyond the home page's have come too. */
export async function withMessages<Module>(code: Promise<Module>): Promise<Module> {
  const [module] = await Promise.all([code, loadMessages(messages().locale, ['site'])]);
  return module;
}
