import { parsePhoneNumberFromString, type CountryCode } from 'libphonenumber-js/max';

/** Every other type may cost the caller extra, or is not one person's phone. */
const CALLABLE_TYPES = ['MOBILE', 'FIXED_LINE', 'FIXED_LINE_OR_MOBILE', 'VOIP'];

export type JudgedNumber =
  { ok: true; number: string; country: CountryCode } | { ok: false; why: string };

export function judgeNumber(e164: string | null, allowed: CountryCode[]): JudgedNumber {
  const parsed = parsePhoneNumberFromString(e164 ?? '');
  if (!parsed?.isValid())
    return { ok: false, why: 'The phone number is not one that can be dialled.' };
  const { number, country } = parsed;
  if (!country || !allowed.includes(country)) {
    return {
      ok: false,
      why: `The number is outside the allowed countries (${allowed.join(', ')}).`,
    };
  }
  if (!CALLABLE_TYPES.includes(parsed.getType() ?? '')) {
    return { ok: false, why: 'The number is a premium-rate or service number.' };
  }
  return { ok: true, number, country };
}
