import {
  getCountryCallingCode,
  isSupportedCountry,
  parsePhoneNumberFromString,
  type CountryCode,
  type MetadataJson,
  type PhoneNumber,
} from 'libphonenumber-js/core';

const isDigit = (code: number) => /\p{Nd}/u.test(String.fromCodePoint(code));

/** Unicode keeps the digits of every script in rows from zero to nine. */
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

/** Up to the word that follows the first five digits in a row. Any digits before them belong to it. */
const FIRST_NUMBER = /^.*?(?:\d[^\p{L}\d#]*){5,}/su;
/** As in "207 946 0958 (+44)". */
const CODE_AT_THE_END = /\d(?:.*[^\p{L}])?\+ ?(\d{1,3})\D*$/u;
/** Each of these may part two numbers, or only the groups of one. */
const MAY_END_A_NUMBER = /[/,;|(+]/g;
/** With fewer, a code and its number look like a local number with a digit too many. */
const UNSPACED_WITH_CODE = /^\d{12,}$/;

/** As in "UK 207 946 0958". */
function namesAnotherCountry(text: string, country: CountryCode, metadata: MetadataJson): boolean {
  const codeOf = (name: CountryCode) => getCountryCallingCode(name, metadata);
  return (text.match(/\b(?![AP]M)[A-Z]{2}\b/g) ?? [])
    .map((word) => word.replace('UK', 'GB') as CountryCode)
    .some((name) => isSupportedCountry(name, metadata) && codeOf(name) !== codeOf(country));
}

/**
 * The first number in what was typed, or null when it is in doubt. A typed country code is never
 * dropped. The caller gives libphonenumber's metadata, so that a browser can load it late.
 */
export function readPhone(
  typed: string,
  country: CountryCode,
  metadata: MetadataJson,
): PhoneNumber | null {
  const parse = (digits: string) => parsePhoneNumberFromString(digits, country, metadata);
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
    // People write 00 for the plus sign even where that is not the way to dial abroad.
    if (digits.startsWith('00')) return [local?.isValid() ? local : abroad];
    const startsWithCode =
      groups[0] === abroad?.countryCallingCode || UNSPACED_WITH_CODE.test(groups[0] ?? '');
    return [
      namesAnotherCountry(text, country, metadata) ? undefined : local,
      startsWithCode ? abroad : undefined,
    ];
  }

  const cuts = [...whole.matchAll(MAY_END_A_NUMBER)].map(({ index }) => whole.slice(0, index));
  for (const part of [whole, ...cuts]) {
    const [one, other] = readings(part).filter((number) => number?.isValid());
    if (one) return other && other.number !== one.number ? null : one;
  }
  // With its code, a number may be in a range that is newer than the metadata.
  const [unlisted] = hasPlus ? readings(whole) : [];
  return unlisted?.isPossible() ? unlisted : null;
}
