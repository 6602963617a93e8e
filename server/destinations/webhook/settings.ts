import * as z from 'zod/mini';
import { settingNeeds, urlSetting } from '../../setting-types.ts';

const webhookSecret = z
  .string()
  .check(
    z.refine(
      (secret) => /^whsec_./.test(secret) && z.base64().safeParse(secret.slice(6)).success,
      'must be whsec_ followed by base64. Make one with: echo whsec_$(openssl rand -base64 32)',
    ),
  );

export const webhookSettingsSchema = z
  .object({
    WEBHOOK_URL: z.optional(urlSetting('https', 'http')),
    WEBHOOK_SECRET: z.optional(webhookSecret),
  })
  .check(settingNeeds('WEBHOOK_URL', 'WEBHOOK_SECRET'));
