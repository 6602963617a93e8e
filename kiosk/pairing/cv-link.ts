import { cvLinkPath } from '../../server/contract/events/cv-link.ts';
import { localePath, type Locale } from '../../server/contract/locales.ts';
import type { Settings } from '../settings/settings.ts';

/** Where the applicant with this key uploads their CV. Only a paired tablet can sign one. */
export function cvLinkFor(
  { pairing }: Settings,
  key: string,
  locale: Locale = 'en',
): string | undefined {
  return pairing
    ? location.origin + localePath(locale, cvLinkPath(pairing.cvLinkSigner, key))
    : undefined;
}
