import * as z from 'zod/mini';
import { requiredText, typedText } from '../check.ts';
import { bookingLinkSchema } from '../openings/opening.ts';
import { tidyLine, tidyParagraphs } from '../typed-text.ts';
import { logoSchema } from './logo.ts';

export const FIGURE_NAMES = [
  'pipeline',
  'screening',
  'hiring',
  'availability',
  'satisfaction',
] as const;

/** Left as it comes, hidden, or replaced by the owner's words. */
const claim = <Own extends z.ZodMiniObject>(own: Own, needs: string) =>
  z.union([z.enum(['default', 'hidden']), own], `Give "default", "hidden", or ${needs}.`);

const testimonialSchema = claim(
  z.object({
    quote: requiredText('The quotation', 500, tidyLine),
    source: requiredText('Who said it', 200, tidyLine),
  }),
  'a quote and a source',
);

const figureSchema = claim(
  z.object({
    value: requiredText('The figure', 7, tidyLine),
    label: requiredText('What it counts', 60, tidyLine),
  }),
  'a value and a label',
);

/** What the owner fills in, but for the logo. An empty text stands for the default. */
export const identityFieldsSchema = z.object({
  name: typedText('Name', 80, tidyLine),
  color: z.nullable(
    z
      .string('The colour must look like #1a6355.')
      .check(
        z.trim(),
        z.toLowerCase(),
        z.regex(/^#[\da-f]{6}$/, 'The colour must look like #1a6355.'),
      ),
  ),
  provider: typedText('Provider', 80, tidyLine),
  legalName: typedText('Legal name', 200, tidyLine),
  address: typedText('Address', 500, tidyParagraphs),
  privacyContact: typedText('Privacy contact', 300, tidyLine),
  privacyText: typedText('Added privacy text', 10_000, tidyParagraphs),
  imprint: typedText('Imprint', 10_000, tidyParagraphs),
  bookingUrl: bookingLinkSchema,
  testimonial: testimonialSchema,
  figures: z.partialRecord(z.enum(FIGURE_NAMES), figureSchema),
});

export const identitySchema = z.extend(identityFieldsSchema, { logo: z.nullable(logoSchema) });

export type FigureName = (typeof FIGURE_NAMES)[number];
export type IdentityFields = z.infer<typeof identityFieldsSchema>;
export type Identity = z.infer<typeof identitySchema>;
