import * as z from 'zod/mini';
import { requiredText, typedText } from './check.ts';
import { MAX_LENGTH, MIN_PHONE_DIGITS } from './limits.ts';
import { isEmail, isLinkedinField, tidyAddress, tidyLine, tidyParagraphs } from './typed-text.ts';

export interface Field {
  label: string;
  schema: z.ZodMiniType<string | undefined>;
  /** The attributes of its text box. A field without them has a control of its own. */
  input?: { type?: 'email' | 'tel' | 'url'; autoComplete?: string; placeholder?: string };
}

const optionalText = (label: string, maxLength: number) => ({
  label,
  schema: z.optional(typedText(label, maxLength, tidyLine)),
});

/**
 * What an applicant fills in, apart from the CV. The forms, the desk, search, the exports and the
 * destinations all follow this list. Add a field at its end, and make it optional, since a tablet
 * may hold entries from before it.
 */
export const APPLICATION_FIELDS = {
  name: {
    label: 'Name',
    schema: requiredText('Name', MAX_LENGTH.name, tidyLine),
    input: { autoComplete: 'name' },
  },
  email: {
    label: 'Email',
    schema: requiredText('Email', MAX_LENGTH.email, tidyAddress).check(
      z.refine(isEmail, {
        error: 'Email must be an address like name@example.com.',
        params: { problem: 'notEmail' },
      }),
    ),
    input: { type: 'email', autoComplete: 'email' },
  },
  phone: {
    label: 'Phone',
    schema: requiredText('Phone', MAX_LENGTH.phone, tidyAddress).check(
      z.refine((phone) => (phone.match(/\p{Nd}/gu)?.length ?? 0) >= MIN_PHONE_DIGITS, {
        error: `Phone must have at least ${MIN_PHONE_DIGITS} digits.`,
        params: { problem: 'fewDigits', limit: MIN_PHONE_DIGITS },
      }),
    ),
    input: { type: 'tel', autoComplete: 'tel' },
  },
  linkedin: {
    label: 'LinkedIn',
    schema: z.optional(
      typedText('LinkedIn', MAX_LENGTH.linkedin, tidyAddress).check(
        z.refine(isLinkedinField, {
          error: 'LinkedIn must be an address like linkedin.com/in/your-name, or left empty.',
          params: { problem: 'notLinkedin' },
        }),
      ),
    ),
    input: { type: 'url', autoComplete: 'url', placeholder: 'linkedin.com/in/…' },
  },
  role: optionalText('Role', MAX_LENGTH.role),
  callConsentText: {
    label: 'The consent wording',
    schema: z.optional(
      typedText('The consent wording', MAX_LENGTH.callConsentText, tidyParagraphs),
    ),
  },
} satisfies Record<string, Field>;

type Definitions = typeof APPLICATION_FIELDS;

export type FieldName = keyof Definitions;

export const FIELD_NAMES = Object.keys(APPLICATION_FIELDS) as FieldName[];

/** An object with one value for each of these fields. */
export const byField = <Name extends FieldName, Value>(
  names: Name[],
  valueOf: (name: Name) => Value,
) => Object.fromEntries(names.map((name) => [name, valueOf(name)])) as Record<Name, Value>;

export const isOptional = (name: FieldName) => APPLICATION_FIELDS[name].schema.type === 'optional';

export const applicationFieldsSchema = z.object(
  byField(FIELD_NAMES, (name) => APPLICATION_FIELDS[name].schema) as {
    [Name in FieldName]: Definitions[Name]['schema'];
  },
);

export type ApplicationFields = z.infer<typeof applicationFieldsSchema>;

/** Details are shown as they were typed. The consent is shown as `callConsent`, with its time. */
export type DetailName = Exclude<FieldName, 'callConsentText'>;

export const DETAIL_NAMES = FIELD_NAMES.filter((name) => name !== 'callConsentText');

/** The details of a stored application. One that was left empty is null. */
export const detailsSchema = z.object(
  byField(DETAIL_NAMES, (name) => (isOptional(name) ? z.nullable(z.string()) : z.string())) as {
    [Name in DetailName]: undefined extends ApplicationFields[Name]
      ? z.ZodMiniNullable<z.ZodMiniString<string>>
      : z.ZodMiniString<string>;
  },
);

export type Details = z.infer<typeof detailsSchema>;

/** What tells a replay from a reused key, beside the CV. These never change. */
export const FINGERPRINTED = {
  application: ['name', 'email', 'phone'] satisfies FieldName[],
  message: ['name', 'email', 'message'],
} as const;
