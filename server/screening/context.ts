import type { CountryCode } from 'libphonenumber-js/max';
import { connectPlatform, type Platform } from '../http/vapi.ts';
import type { Services } from '../services.ts';
import type { ScreeningSettings } from './settings.ts';
import type { ScreeningTables } from './tables.ts';

export interface Calling {
  platform: Platform;
  phoneNumberId: string;
  countries: CountryCode[];
  perDay: number;
  lines: number;
  isRecorded: boolean;
  model: string;
  voice: string;
  now: () => Date;
}

export interface Context extends Services<ScreeningTables> {
  /** Null while calling is not set up. */
  calling: Calling | null;
}

export function callingOf(
  settings: ScreeningSettings,
  { settings: core, now }: Services,
): Calling | null {
  if (!settings.VAPI_PRIVATE_KEY || !settings.VAPI_PHONE_NUMBER_ID) return null;
  return {
    platform: connectPlatform(settings.VAPI_API_URL, settings.VAPI_PRIVATE_KEY),
    phoneNumberId: settings.VAPI_PHONE_NUMBER_ID,
    countries: settings.CALL_COUNTRIES ?? [core.DEFAULT_COUNTRY],
    perDay: settings.CALLS_PER_DAY,
    lines: settings.CALL_LINES,
    isRecorded: settings.CALL_RECORDING,
    model: settings.CALL_MODEL,
    voice: settings.CALL_VOICE,
    now,
  };
}
