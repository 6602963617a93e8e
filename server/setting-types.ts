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

export const tokenSetting = z
  .string()
  .check(z.regex(/^[!-~]+$/, 'must be copied whole, with no spaces.'));

export const listSetting = (text = z.string()) =>
  z.pipe(
    text,
    z.transform((list) => list.split(/[\s,;]+/).filter(Boolean)),
  );

export const settingNeeds = (one: string, other: string) =>
  z.refine<Record<string, unknown>>((settings) => !settings[one] || Boolean(settings[other]), {
    path: [other],
    error: `must be set when ${one} is.`,
  });
