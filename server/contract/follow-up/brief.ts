import * as z from 'zod/mini';
import { requiredText, typedText } from '../check.ts';
import { tidyAddress, tidyLine, tidyParagraphs } from '../typed-text.ts';

export const MAX_QUESTIONS = 10;
export const MAX_CV_WORDS = 20;

const questionSchema = z.object({
  text: requiredText('The question', 300, tidyLine),
  /** Null for an open question, whose answer is noted and never judged. */
  requiredAnswer: z.nullable(z.enum(['yes', 'no'])),
});

const isWebAddress = (address: string) => /^https?:\/\/[^\s/?#]+\.[^\s/?#]+\S*$/i.test(address);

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
  /** The CV must contain each of these words or phrases. */
  cvWords: z
    .array(
      requiredText('A CV word', 100, tidyLine).check(
        z.regex(/[\p{L}\p{N}]/u, 'A CV word needs a letter or a digit.'),
      ),
    )
    .check(z.maxLength(MAX_CV_WORDS, `Ask for at most ${MAX_CV_WORDS} CV words.`)),
  /** Where an applicant picks an interview time. Empty: the email asks them to reply. */
  interviewUrl: typedText('The booking link', 500, tidyAddress).check(
    z.refine(
      (address) => address === '' || isWebAddress(address),
      'The booking link must be an address that starts with https://, or left empty.',
    ),
  ),
});

export type Brief = z.infer<typeof briefSchema>;
export type Question = z.infer<typeof questionSchema>;
