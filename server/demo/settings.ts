import * as z from 'zod/mini';
import { tokenSetting, vapiSettings } from '../http/vapi.ts';
import { urlSetting, wholeNumberSetting } from '../setting-types.ts';

function isDsn(value: string): boolean {
  const { username, password, pathname } = new URL(value);
  return username !== '' && password === '' && /\/\d+$/.test(pathname);
}

export const voiceSettingsSchema = z.object({
  ...vapiSettings,
  VAPI_PUBLIC_KEY: z.optional(tokenSetting),
  VAPI_ASSISTANT_ID: z.optional(tokenSetting),
  DEMO_CALLS_PER_HOUR: z._default(wholeNumberSetting(1, 1_000_000), 10),
  DEMO_CALLS_PER_DAY: z._default(wholeNumberSetting(1, 1_000_000), 100),
  // Every browser is given it, so an old-style DSN with a secret in it is refused.
  SENTRY_DSN: z.optional(
    urlSetting('https', 'http').check(z.refine(isDsn, 'must look like https://KEY@HOST/NUMBER.')),
  ),
});

export type VoiceSettings = z.infer<typeof voiceSettingsSchema>;

export function isDemoSetUp(settings: VoiceSettings): boolean {
  return Boolean(settings.VAPI_PUBLIC_KEY && settings.VAPI_ASSISTANT_ID);
}
