import {
  findPhoneNumbersInText,
  parsePhoneNumberFromString,
  type CountryCode,
} from 'libphonenumber-js/max';

/** The number in E.164, or null when what was typed is no possible number. */
export function toE164(typed: string, defaultCountry: CountryCode): string | null {
  const text = typed.normalize('NFKC');
  // People write 00 for the plus sign even where that is not the way to dial abroad.
  const spellings = [...new Set([text, text.replace(/^\(?00/, '+')])];
  const numbers = spellings.flatMap(
    (spelling) => parsePhoneNumberFromString(spelling, defaultCountry) ?? [],
  );
  const best =
    numbers.find((number) => number.isValid()) ??
    findPhoneNumbersInText(text, defaultCountry)[0]?.number ??
    numbers.find((number) => number.isPossible());
  return best?.number ?? null;
}
