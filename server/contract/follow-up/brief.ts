import * as z from 'zod/mini';
import { requiredText } from '../check.ts';
import { bookingLinkSchema, cvWordsSchema } from '../openings/opening.ts';
import { tidyLine, tidyParagraphs } from '../typed-text.ts';

export const MAX_QUESTIONS = 10;

const questionSchema = z.object({
  text: requiredText('The question', 300, tidyLine),
  /** Null for an open question, whose answer is noted and never judged. */
  requiredAnswer: z.nullable(z.enum(['yes', 'no'])),
});

/** What the call says and asks, and the rules that judge it. */
export const briefSchema = z.object({
  version: z.literal(1),
  jobBrief: requiredText('The job brief', 4_000, tidyParagraphs),
  questions: z
    .array(questionSchema)
    .check(
      z.minLength(1, 'Ask at least one question.'),
      z.maxLength(MAX_QUESTIONS, `Ask at most ${MAX_QUESTIONS} questions.`),
    ),
  cvWords: cvWordsSchema,
  interviewUrl: bookingLinkSchema,
});

export type Brief = z.infer<typeof briefSchema>;
export type Question = z.infer<typeof questionSchema>;
