import { expect, test } from 'vitest';
import { readSettings } from '../../server/settings.ts';
import { webhookSettingsSchema } from '../../server/destinations/webhook/settings.ts';
import { emailSettingsSchema } from '../../server/email/settings.ts';
import { screeningSettingsSchema } from '../../server/screening/settings.ts';

const SCHEMAS = [webhookSettingsSchema, emailSettingsSchema, screeningSettingsSchema];
const read = (environment) =>
  Object.assign({}, ...SCHEMAS.map((schema) => readSettings(schema, environment)));

test.for([
  [{ WEBHOOK_URL: 'https://ats.example.com' }, 'WEBHOOK_SECRET must be set when WEBHOOK_URL is.'],
  [{ WEBHOOK_SECRET: 'plain words' }, 'WEBHOOK_SECRET must be whsec_ followed by base64'],
  [{ VAPI_PHONE_NUMBER_ID: 'id' }, 'VAPI_PRIVATE_KEY must be set when VAPI_PHONE_NUMBER_ID is.'],
  [{ SMTP_URL: 'mail.example.com' }, 'SMTP_URL must be an address that starts with smtps://'],
  [{ MAIL_FROM: 'Jobs' }, 'MAIL_FROM must look like'],
  [{ STAFF_EMAILS: 'one@example.com, two' }, 'STAFF_EMAILS must be email addresses'],
  [{ CALL_COUNTRIES: 'US,UK' }, 'CALL_COUNTRIES must be two-letter country codes'],
])('%j stops the start', ([environment, message]) => {
  expect(() => read(environment)).toThrow(message);
});

test('lists are read however they are spaced', () => {
  expect(
    read({ CALL_COUNTRIES: 'us, ca ', STAFF_EMAILS: 'a@example.com; b@example.com,' }),
  ).toMatchObject({
    CALL_COUNTRIES: ['US', 'CA'],
    STAFF_EMAILS: ['a@example.com', 'b@example.com'],
  });
});
