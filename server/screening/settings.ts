import type { CountryCode } from 'libphonenumber-js/max';
import * as z from 'zod/mini';
import { vapiSettings } from '../http/vapi.ts';
import {
  listSetting,
  settingNeeds,
  switchSetting,
  tokenSetting,
  wholeNumberSetting,
} from '../setting-types.ts';
import { isCountry } from '../records/phone.ts';

const countries = z.pipe(
  listSetting(z.string().check(z.toUpperCase())),
  z.custom<CountryCode[]>(
    (codes) => Array.isArray(codes) && codes.length > 0 && codes.every(isCountry),
    'must be two-letter country codes with commas between them, such as US,CA.',
  ),
);

export const screeningSettingsSchema = z
  .object({
    ...vapiSettings,
    VAPI_PHONE_NUMBER_ID: z.optional(tokenSetting),
    CALL_COUNTRIES: z.optional(countries),
    CALLS_PER_DAY: z._default(wholeNumberSetting(1, 1_000_000), 100),
    CALL_LINES: z._default(wholeNumberSetting(1, 10_000), 10),
    CALL_RECORDING: z._default(switchSetting(), false),
    CALL_MODEL: z._default(tokenSetting, 'gpt-4.1'),
    CALL_VOICE: z._default(z.string(), 'Clara'),
  })
  .check(settingNeeds('VAPI_PHONE_NUMBER_ID', 'VAPI_PRIVATE_KEY'));

export type ScreeningSettings = z.infer<typeof screeningSettingsSchema>;
