// How addresses and phone numbers were read when migration 012 was written. The contract's readers
// may change, and this copy may not: a migration gives the same result in every release.
import {
  getCountryCallingCode,
  isSupportedCountry,
  parsePhoneNumberFromString,
  type CountryCode,
  type PhoneNumber,
} from 'libphonenumber-js/max';

const NAME_AND_ADDRESS = /^(?:[^<>@]*|\S+\s*)<([^<>]+)>$/;

export function normaliseEmail(typed: string): string {
  const text = typed
    .replace(/\p{Cf}/gu, '')
    .replaceAll('\0', '')
    .replace(/\p{Surrogate}/gu, '\uFFFD')
    .replace(/[\p{Cc}\u2028\u2029]+/gu, ' ')
    .trim()
    .replace(/[‘’ʼ´′]/g, "'")
    .normalize('NFKC')
    .replaceAll('。', '.')
    .replace(/[.,;]$/, '');
  const address = NAME_AND_ADDRESS.exec(text)?.[1]?.trim() ?? text;
  return address.replace(/^mailto:\s*([^?]*).*/i, '$1').toLowerCase();
}

const isDigit = (code: number) => /\p{Nd}/u.test(String.fromCodePoint(code));

function plainDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (isDigit(first - 1)) first--;
  return String((code - first) % 10);
}

const plain = (typed: string) =>
  typed
    .normalize('NFKC')
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(/(?![0-9])\p{Nd}/gu, plainDigit);

const FIRST_NUMBER = /^.*?(?:\d[^\p{L}\d#]*){5,}/su;
const CODE_AT_THE_END = /\d(?:.*[^\p{L}])?\+ ?(\d{1,3})\D*$/u;
const MAY_END_A_NUMBER = /[/,;|(+]/g;
const UNSPACED_WITH_CODE = /^\d{12,}$/;

function namesAnotherCountry(text: string, country: CountryCode): boolean {
  const codeOf = (name: CountryCode) => getCountryCallingCode(name);
  return (text.match(/\b(?![AP]M)[A-Z]{2}\b/g) ?? [])
    .map((word) => word.replace('UK', 'GB') as CountryCode)
    .some((name) => isSupportedCountry(name) && codeOf(name) !== codeOf(country));
}

function readPhone(typed: string, country: CountryCode): PhoneNumber | null {
  const parse = (digits: string) => parsePhoneNumberFromString(digits, country);
  const text = plain(typed);
  const whole = FIRST_NUMBER.exec(text)?.[0] ?? '';
  const lateCode = CODE_AT_THE_END.exec(text)?.[1];
  const hasPlus = /^\D*\+/.test(whole);

  function readings(part: string): (PhoneNumber | undefined)[] {
    const groups = part.match(/\d+/g) ?? [];
    const digits = groups.join('');
    const abroad = parse(`+${digits.replace(/^(?:00|011)/, '')}`);
    if (hasPlus) return [abroad];
    if (lateCode) return part.includes('+') ? [] : [parse(`+${lateCode}${digits}`)];
    const local = parse(digits);
    if (digits.startsWith('00')) return [local?.isValid() ? local : abroad];
    const startsWithCode =
      groups[0] === abroad?.countryCallingCode || UNSPACED_WITH_CODE.test(groups[0] ?? '');
    return [
      namesAnotherCountry(text, country) ? undefined : local,
      startsWithCode ? abroad : undefined,
    ];
  }

  const cuts = [...whole.matchAll(MAY_END_A_NUMBER)].map(({ index }) => whole.slice(0, index));
  for (const part of [whole, ...cuts]) {
    const [one, other] = readings(part).filter((number) => number?.isValid());
    if (one) return other && other.number !== one.number ? null : one;
  }
  const [unlisted] = hasPlus ? readings(whole) : [];
  return unlisted?.isPossible() ? unlisted : null;
}

export const toE164 = (typed: string, country: CountryCode): string | null =>
  readPhone(typed, country)?.number ?? null;
