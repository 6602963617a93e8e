import * as z from 'zod/mini';
import { requiredText, typedText } from '../check.ts';
import { LOCALES } from '../locales.ts';
import { tidyAddress, tidyLine, tidyParagraphs } from '../typed-text.ts';
import { askedQuestionSchema, byLocale, questionsSchema } from './question.ts';

export const MAX_CV_WORDS = 20;

/** The CV must contain each of these words or phrases. */
export const cvWordsSchema = z
  .array(
    requiredText('A CV word', 100, tidyLine).check(
      z.regex(/[\p{L}\p{N}]/u, 'A CV word needs a letter or a digit.'),
    ),
  )
  .check(z.maxLength(MAX_CV_WORDS, `Ask for at most ${MAX_CV_WORDS} CV words.`));

/** Where an applicant picks an interview time. Empty: the email asks them to reply. */
export const bookingLinkSchema = typedText('The booking link', 500, tidyAddress).check(
  z.refine(
    (address) => address === '' || /^https?:\/\/[^\s/?#]+\.[^\s/?#]+\S*$/i.test(address),
    'The booking link must be an address that starts with https://, or left empty.',
  ),
);

/** ISO 3166. */
export const countrySchema = z
  .string()
  .check(z.toUpperCase(), z.regex(/^[A-Z]{2}$/, 'A country is two letters, such as DE.'));

const texts = {
  location: typedText('Place', 200, tidyLine),
  pay: typedText('Pay', 200, tidyLine),
  description: typedText('Description', 10_000, tidyParagraphs),
};

/** What staff fill in. Each change to it is kept as a new version. */
export const openingFieldsSchema = z.object({
  title: requiredText('Title', 200, tidyLine),
  ...texts,
  translations: byLocale(
    z.partial(z.object({ title: typedText('Title', 200, tidyLine), ...texts })),
  ),
  /** For phone numbers with no country code. Null: the server's default. */
  country: z.nullable(countrySchema),
  cvRequired: z.boolean('cvRequired must be true or false.'),
  questions: questionsSchema,
  cvWords: cvWordsSchema,
  interviewUrl: bookingLinkSchema,
});

export type OpeningFields = z.infer<typeof openingFieldsSchema>;

export const BLANK_OPENING: OpeningFields = {
  title: '',
  location: '',
  pay: '',
  description: '',
  country: null,
  cvRequired: true,
  questions: [],
  cvWords: [],
  interviewUrl: '',
};

const identity = {
  openingId: z.int(),
  slug: z.string(),
  open: z.boolean(),
  /** An application sends this back, to say which wording it was shown. */
  questionsVersion: z.int(),
  createdAt: z.string(),
};

export const openingSchema = z.extend(openingFieldsSchema, identity);

/** What anyone may see: the form's questions, and none of the rules. */
export const publicOpeningSchema = z.extend(
  z.omit(openingSchema, { questions: true, cvWords: true, interviewUrl: true }),
  { questions: z.array(askedQuestionSchema) },
);

export type Opening = z.infer<typeof openingSchema>;
export type PublicOpening = z.infer<typeof publicOpeningSchema>;

/** What an event's forms offer and ask. Its own questions are all asked on the form. */
export const offerFieldsSchema = z.object({
  openingIds: z.array(z.int32()).check(z.maxLength(50, 'An event offers at most 50 openings.')),
  questions: questionsSchema,
  /** For phone numbers with no country code. It goes before the opening's. */
  country: z.nullable(countrySchema),
  /** The kiosk's languages, of which the first is its default. Absent: English alone. */
  languages: z.optional(
    z
      .array(z.enum(LOCALES, `A language is one of ${LOCALES.join(', ')}.`))
      .check(z.minLength(1, 'A kiosk needs at least one language.')),
  ),
});

export const publicOfferSchema = z.object({
  /** Those that are open. */
  openings: z.array(publicOpeningSchema),
  questions: z.array(askedQuestionSchema),
  /** An application sends this back as `eventQuestionsVersion`. */
  questionsVersion: z.int(),
  country: z.nullable(z.string()),
  /** Any text, because a later release may name a language that a tablet does not have yet. */
  languages: z.optional(z.array(z.string())),
});

export type OfferFields = z.infer<typeof offerFieldsSchema>;
export type PublicOffer = z.infer<typeof publicOfferSchema>;

export const openingPathOf = ({ slug }: { slug: string }) => `/find-work/${slug}`;
