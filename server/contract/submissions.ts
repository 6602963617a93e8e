import * as z from 'zod/mini';
import { APPLICATION_FIELDS } from './application-fields.ts';
import { requiredText } from './check.ts';
import { MAX_LENGTH } from './limits.ts';
import { tidyParagraphs } from './typed-text.ts';

export const nameSchema = APPLICATION_FIELDS.name.schema;
export const emailSchema = APPLICATION_FIELDS.email.schema;

export const messageFieldsSchema = z.object({
  name: nameSchema,
  email: emailSchema,
  message: requiredText('Message', MAX_LENGTH.message, tidyParagraphs),
});

export const countingNumber = z.coerce.number().check(z.int32(), z.positive());

/**
 * What a device adds to either kind of submission. Nobody can correct a stamp, so a wrong one is
 * never a reason to refuse: the server keeps it among the unknown fields.
 */
export const stampSchemas = {
  /** The device's clock, which may be decades out. */
  capturedAt: z.iso.datetime({ offset: true }),
  /** The device's IANA zone. */
  timeZone: z.string().check(z.regex(/^[\w/+-]{1,64}$/)),
  tabletId: z.string().check(z.regex(/^[\w-]{1,64}$/)),
  /** Counts a tablet's applications and messages together, from 1. */
  sequence: countingNumber,
  eventId: countingNumber,
};

export type Stamps = { [Name in keyof typeof stampSchemas]?: z.infer<(typeof stampSchemas)[Name]> };

/** A paired tablet sets this field to `true` on an application that has no CV yet. */
export const CV_TO_FOLLOW_FIELD = 'cvToFollow';
