import { useEffect, useState } from 'react';
import { loadMessages } from '../../app/language/load-messages.ts';
import { LOCALES, type Locale } from '../../server/contract/locales.ts';
import { PARTS } from '../../server/contract/messages/parts.ts';
import type { Settings } from '../settings/settings.ts';

/** The event's languages, the default first. Each is listed once all its messages have loaded. */
export function useEventLanguages({ pairing }: Settings): Locale[] {
  const names = pairing?.event.offer?.languages ?? [];
  const wanted = names.flatMap((name) => LOCALES.filter((locale) => locale === name));
  const [loaded, setLoaded] = useState<Locale[]>(['en']);
  const missing = wanted.find((locale) => !loaded.includes(locale));

  useEffect(() => {
    if (!missing) return undefined;
    const load = () => {
      const loading = loadMessages(missing, PARTS);
      void Promise.allSettled([loading.then(() => setLoaded((all) => [...all, missing]))]);
    };
    load();
    addEventListener('online', load);
    return () => removeEventListener('online', load);
  }, [missing]);

  return wanted.filter((locale) => loaded.includes(locale));
}
