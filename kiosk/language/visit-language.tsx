import { createContext, useLayoutEffect, useState, type ReactNode } from 'react';
import { setLanguage } from '../../app/language/messages.ts';
import type { Locale } from '../../server/contract/locales.ts';

interface Languages {
  offered: Locale[];
  choose: (locale: Locale) => void;
}

export const LanguagesContext = createContext<Languages | null>(null);

/** Holds the page to one visit's language. Outside a visit the kiosk is in English, for staff. */
export function VisitLanguage({ offered, children }: { offered: Locale[]; children: ReactNode }) {
  const [chosen, choose] = useState<Locale>();
  const locale = chosen ?? offered[0] ?? 'en';

  useLayoutEffect(() => {
    setLanguage(locale);
    return () => setLanguage('en');
  }, [locale]);

  return <LanguagesContext value={{ offered, choose }}>{children}</LanguagesContext>;
}
