import { isEmail } from '../../../server/contract/typed-text.ts';

/** These mend the usual misreadings, and give nothing for what cannot be the detail at all. */

export function tidyEmail(reading: string): string | undefined {
  const [, local, domain] =
    /([\w.+'-]+)@([a-z0-9.-]+)/.exec(
      reading
        .toLowerCase()
        .replace(/ ?([@.]) ?/g, '$1')
        .replaceAll(' ', '.'),
    ) ?? [];
  if (!local || !domain) return undefined;
  const email = `${local.replace(/^[.'-]+/, '')}@${domain.replace(/[.-]+$/, '')}`
    .replace(/([a-z.])0(?=[a-z])/g, '$1o')
    .replace(/\do+(?=\d)/g, (run) => run.replaceAll('o', '0'))
    .replace(/^1(?=\.?[a-z])/, 'l');
  return isEmail(email) ? email : undefined;
}

export function tidyPhone(reading: string): string | undefined {
  const digits = reading
    .replace(/^.*:/, '')
    .replace(/[sS$]/g, '5')
    .replace(/[oO]/g, '0')
    .replace(/[il](?=\d)/g, '1');
  return /[+(]*\d[\d ()./-]{7,}\d/.exec(digits)?.[0];
}

export function tidyLinkedin(reading: string): string | undefined {
  const profile = /\/[il1]?n\/([a-z0-9%-]{3,})/.exec(reading.toLowerCase())?.[1];
  return profile && `linkedin.com/in/${profile}`;
}
