import type { CountryCode } from 'libphonenumber-js/max';
import type { Services } from '../services.ts';
import { connectPlatform, type Platform } from '../http/vapi.ts';
import { createMailer, type Mailer } from '../email/mailer.ts';
import type { FollowUpSettings } from './settings.ts';
import type { Receiver } from '../destinations/webhook/post.ts';

export interface Calling {
  platform: Platform;
  phoneNumberId: string;
  countries: CountryCode[];
  perDay: number;
  lines: number;
  isRecorded: boolean;
  model: string;
  voice: string;
}

/** The services, and the three outside services. One that is not set up is null. */
export interface Context extends Services {
  company: string;
  receiver: Receiver | null;
  mailer: Mailer | null;
  /** Undefined: everyone who has a desk account. */
  staffEmails: string[] | undefined;
  calling: Calling | null;
}

export function createContext(services: Services, settings: FollowUpSettings): Context {
  const { COMPANY_NAME: company, WEBHOOK_URL: url, WEBHOOK_SECRET: secret, SMTP_URL } = settings;
  const sender = { company, from: settings.MAIL_FROM, publicUrl: services.publicUrl };
  return {
    ...services,
    company,
    receiver: url && secret ? { url, secret } : null,
    mailer: SMTP_URL ? createMailer(SMTP_URL, sender) : null,
    staffEmails: settings.STAFF_EMAILS,
    calling: callingOf(settings, services.settings.DEFAULT_COUNTRY),
  };
}

function callingOf(settings: FollowUpSettings, defaultCountry: CountryCode): Calling | null {
  if (!settings.VAPI_PRIVATE_KEY || !settings.VAPI_PHONE_NUMBER_ID) return null;
  return {
    platform: connectPlatform(settings.VAPI_API_URL, settings.VAPI_PRIVATE_KEY),
    phoneNumberId: settings.VAPI_PHONE_NUMBER_ID,
    countries: settings.CALL_COUNTRIES ?? [defaultCountry],
    perDay: settings.CALLS_PER_DAY,
    lines: settings.CALL_LINES,
    isRecorded: settings.CALL_RECORDING,
    model: settings.CALL_MODEL,
    voice: settings.CALL_VOICE,
  };
}
