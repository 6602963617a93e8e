import * as z from 'zod/mini';
import { isEmail } from '../contract/typed-text.ts';
import { listSetting, urlSetting } from '../setting-types.ts';

const addresses = listSetting().check(
  z.refine((all) => all.every(isEmail), 'must be email addresses with commas between.'),
);

const sender = z
  .string()
  .check(
    z.regex(
      /^(?:[^\s<>@]+@[^\s<>@]+|[^<>\r\n]*<[^\s<>@]+@[^\s<>@]+>)$/,
      'must look like jobs@example.com or Example Jobs <jobs@example.com>.',
    ),
  );

export const emailSettingsSchema = z.object({
  SMTP_URL: z.optional(urlSetting('smtps', 'smtp')),
  MAIL_FROM: z.optional(sender),
  STAFF_EMAILS: z.optional(addresses),
});
