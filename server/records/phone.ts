import { isSupportedCountry, type CountryCode } from 'libphonenumber-js/max';
import metadata from 'libphonenumber-js/max/metadata';
import { readPhone } from '../contract/read-phone.ts';

/** The number in E.164, or null when a person has to judge what was typed. */
export function toE164(typed: string, defaultCountry: CountryCode): string | null {
  return readPhone(typed, defaultCountry, metadata)?.number ?? null;
}

export const isCountry = (code: unknown): code is CountryCode =>
  typeof code === 'string' && isSupportedCountry(code);
