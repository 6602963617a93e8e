import * as z from 'zod/mini';
import { vapiSettings } from '../http/vapi.ts';
import { tokenSetting, wholeNumberSetting } from '../setting-types.ts';

export const demoSettingsSchema = z.object({
  ...vapiSettings,
  VAPI_PUBLIC_KEY: z.optional(tokenSetting),
  VAPI_ASSISTANT_ID: z.optional(tokenSetting),
  DEMO_CALLS_PER_HOUR: z._default(wholeNumberSetting(1, 1_000_000), 10),
  DEMO_CALLS_PER_DAY: z._default(wholeNumberSetting(1, 1_000_000), 100),
});

export type DemoSettings = z.infer<typeof demoSettingsSchema>;

export function isDemoSetUp(settings: DemoSettings): boolean {
  return Boolean(settings.VAPI_PUBLIC_KEY && settings.VAPI_ASSISTANT_ID);
}
