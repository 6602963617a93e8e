import * as z from 'zod/mini';
import { LOCALES } from './locales.ts';
import { givenAnswersSchema } from './openings/answer.ts';
import { countrySchema } from './openings/opening.ts';
import { countingNumber } from './submissions.ts';

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * Which form an application was typed into, and the answers to its questions. As with a stamp, a
 * wrong one is never a reason to refuse: the server keeps it among the unknown fields.
 */
export const formContextSchemas = {
  openingId: countingNumber,
  /** The wording of the opening that was shown. Absent: today's. */
  questionsVersion: countingNumber,
  /** The same, for the event's own questions. */
  eventQuestionsVersion: countingNumber,
  /** A JSON object by question id. */
  answers: z.pipe(z.pipe(z.string(), z.transform(parseJson)), givenAnswersSchema),
  /** The country of a phone number that has no country code. */
  phoneCountry: countrySchema,
  locale: z.pipe(
    z.string().check(z.overwrite((tag) => tag.toLowerCase().replace(/[-_].*/, ''))),
    z.enum(LOCALES),
  ),
};

export type FormContext = {
  [Name in keyof typeof formContextSchemas]?: z.infer<(typeof formContextSchemas)[Name]>;
};
