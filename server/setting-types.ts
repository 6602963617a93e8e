import * as z from 'zod/mini';

/** Messages follow the setting's name, and never repeat its value, which may be a secret. */
export function wholeNumberSetting(min: number, max: number) {
  const error = `must be a whole number from ${min} to ${max}.`;
  const isInRange = (value: number) => Number.isInteger(value) && value >= min && value <= max;
  return z.coerce.number({ error }).check(z.refine(isInRange, error));
}

export function urlSetting(...schemes: string[]) {
  const prefixes = schemes.map((scheme) => `${scheme}://`);
  const isUrl = (value: string) =>
    prefixes.some((prefix) => value.toLowerCase().startsWith(prefix)) && URL.canParse(value);
  return z.string().check(
    z.refine(isUrl, {
      error: `must be an address that starts with ${prefixes.join(' or ')}.`,
      abort: true,
    }),
  );
}

export const switchSetting = () => z.stringbool({ error: 'must be true or false.' });
