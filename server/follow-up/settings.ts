import { isSupportedCountry, type CountryCode } from 'libphonenumber-js/max';
import * as z from 'zod/mini';
import { isEmail } from '../contract/typed-text.ts';
import { tokenSetting, vapiSettings } from '../http/vapi.ts';
import { switchSetting, urlSetting, wholeNumberSetting } from '../setting-types.ts';

const wordsIn = (list: string) => list.split(/[\s,;]+/).filter(Boolean);

const isCountry = (code: unknown) => typeof code === 'string' && isSupportedCountry(code);

const countries = z.pipe(
  z.pipe(z.string().check(z.toUpperCase()), z.transform(wordsIn)),
  z.custom<CountryCode[]>(
    (codes) => Array.isArray(codes) && codes.length > 0 && codes.every(isCountry),
    'must be two-letter country codes with commas between them, such as US,CA.',
  ),
);

const addresses = z
  .pipe(z.string(), z.transform(wordsIn))
  .check(z.refine((all) => all.every(isEmail), 'must be email addresses with commas between.'));

const sender = z
  .string()
  .check(
    z.regex(
      /^(?:[^\s<>@]+@[^\s<>@]+|[^<>\r\n]*<[^\s<>@]+@[^\s<>@]+>)$/,
      'must look like jobs@example.com or Example Jobs <jobs@example.com>.',
    ),
  );

const webhookSecret = z
  .string()
  .check(
    z.refine(
      (secret) => /^whsec_./.test(secret) && z.base64().safeParse(secret.slice(6)).success,
      'must be whsec_ followed by base64. Make one with: echo whsec_$(openssl rand -base64 32)',
    ),
  );

const eachSetting = z.object({
  COMPANY_NAME: z._default(
    z.string().check(z.regex(/^.{1,80}$/u, 'must be one short line.')),
    'Hirebell',
  ),
  WEBHOOK_URL: z.optional(urlSetting('https', 'http')),
  WEBHOOK_SECRET: z.optional(webhookSecret),
  SMTP_URL: z.optional(urlSetting('smtps', 'smtp')),
  MAIL_FROM: z.optional(sender),
  STAFF_EMAILS: z.optional(addresses),
  ...vapiSettings,
  VAPI_PHONE_NUMBER_ID: z.optional(tokenSetting),
  CALL_COUNTRIES: z.optional(countries),
  CALLS_PER_DAY: z._default(wholeNumberSetting(1, 1_000_000), 100),
  CALL_LINES: z._default(wholeNumberSetting(1, 10_000), 10),
  CALL_RECORDING: z._default(switchSetting(), false),
  CALL_MODEL: z._default(tokenSetting, 'gpt-4.1'),
  CALL_VOICE: z._default(z.string(), 'Clara'),
});

export type FollowUpSettings = z.infer<typeof eachSetting>;

const needs = (one: keyof FollowUpSettings, other: keyof FollowUpSettings) =>
  z.refine<FollowUpSettings>((settings) => !settings[one] || Boolean(settings[other]), {
    path: [other],
    error: `must be set when ${one} is.`,
  });

export const followUpSettingsSchema = eachSetting.check(
  needs('WEBHOOK_URL', 'WEBHOOK_SECRET'),
  needs('VAPI_PHONE_NUMBER_ID', 'VAPI_PRIVATE_KEY'),
);
