import * as z from 'zod/mini';
import { requiredText, typedText } from './check.ts';
import { MAX_LENGTH, MIN_PHONE_DIGITS } from './limits.ts';
import { isEmail, linkedinUrl, tidyAddress, tidyLine, tidyParagraphs } from './typed-text.ts';

export const nameSchema = requiredText('Name', MAX_LENGTH.name, tidyLine);

export const emailSchema = requiredText('Email', MAX_LENGTH.email, tidyAddress).check(
  z.refine(isEmail, 'Email must be an address like name@example.com.'),
);

const phoneSchema = requiredText('Phone', MAX_LENGTH.phone, tidyAddress).check(
  z.refine(
    (phone) => (phone.match(/\p{Nd}/gu)?.length ?? 0) >= MIN_PHONE_DIGITS,
    `Phone must have at least ${MIN_PHONE_DIGITS} digits.`,
  ),
);

const linkedinSchema = typedText('LinkedIn', MAX_LENGTH.linkedin, tidyAddress).check(
  z.refine(
    (address) => address === '' || linkedinUrl(address) !== null,
    'LinkedIn must be an address like linkedin.com/in/your-name, or left empty.',
  ),
);

/** What an applicant fills in, apart from the CV. */
export const applicationFieldsSchema = z.object({
  name: nameSchema,
  email: emailSchema,
  phone: phoneSchema,
  linkedin: z.optional(linkedinSchema),
  role: z.optional(typedText('Role', MAX_LENGTH.role, tidyLine)),
  callConsentText: z.optional(
    typedText('The consent wording', MAX_LENGTH.callConsentText, tidyParagraphs),
  ),
});

export const messageFieldsSchema = z.object({
  name: nameSchema,
  email: emailSchema,
  message: requiredText('Message', MAX_LENGTH.message, tidyParagraphs),
});

export type ApplicationFields = z.infer<typeof applicationFieldsSchema>;

const countingNumber = z.coerce.number().check(z.int32(), z.positive());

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
