import { getCountries, isSupportedCountry, type CountryCode } from 'libphonenumber-js/core';
import metadata from 'libphonenumber-js/max/metadata';
import { readPhone } from '../../../server/contract/read-phone.ts';

// Import this file lazily: it brings the server's own metadata, so that both read a number alike.

const MAX_LIKELY = 4;

/** By part of the world, the larger first. Only these are guessed at; any other can be chosen. */
const NEIGHBOURS = [
  'DE GB FR IT ES PL UA RO NL BE CZ PT SE GR HU AT CH BG DK FI NO IE HR TR',
  'US MX BR CA CO AR PE VE CL',
  'IN CN ID PK BD JP PH VN KR AU MY SG NZ',
  'NG EG ZA KE MA SA GH AE',
].map((part) => part.split(' '));

const isCountry = (code = ''): code is CountryCode =>
  isSupportedCountry(code as CountryCode, metadata);

/** Only the country that the number belongs to, of those that share a calling code. */
function numberIn(typed: string, country: string) {
  const number = isCountry(country) ? readPhone(typed, country, metadata) : null;
  return number?.country === country ? number : undefined;
}

/** What the server will make of a number. With `hasCode`, no choice of country can change that. */
export function readBack(typed: string, country: string | undefined) {
  const [inOne, inOther] = (['GB', 'JP'] as const).map((any) => readPhone(typed, any, metadata));
  const hasCode = /^\D*\+/.test(typed) || (!!inOne && inOne.number === inOther?.number);
  const number = isCountry(country) ? readPhone(typed, country, metadata) : hasCode ? inOne : null;
  return { hasCode, number: number?.formatInternational(), country: number?.country };
}

/** Where the number could be from: here, the browser's countries, then a mobile from near by. */
export function likelyCountries(typed: string, local = '', languages: readonly string[]): string[] {
  const own = [local, ...languages.flatMap((tag) => /-([A-Z]{2})\b/.exec(tag)?.[1] ?? [])];
  const near = NEIGHBOURS.find((part) => part.includes(local)) ?? [];
  const likely: string[] = [];
  for (const country of new Set([...own, ...near, ...NEIGHBOURS.flat()])) {
    const number = numberIn(typed, country);
    if (number && (own.includes(country) || number.getType()?.includes('MOBILE'))) {
      likely.push(country);
    }
    if (likely.length === MAX_LIKELY) break;
  }
  return likely;
}

export const possibleCountries = (typed: string): string[] =>
  getCountries(metadata).filter((country) => numberIn(typed, country));
