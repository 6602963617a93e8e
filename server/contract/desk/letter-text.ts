import * as z from 'zod/mini';
import { requiredText } from '../check.ts';
import { tidyLine, tidyParagraphs } from '../typed-text.ts';

export const PLACEHOLDERS = ['givenName', 'name', 'opening', 'company'] as const;
export const PLACEHOLDER = /\{\{\s*(\w+)\s*\}\}/g;

/** Marks where in the body the booking link, or the time and place, goes. */
export const INVITATION_SLOT = /\{\{\s*invitation\s*\}\}/;

/** What was meant as a placeholder, even with a brace too few. */
const ATTEMPT = /\{\{+[^{}\n]{0,40}\}*|\{?\w{0,40}\}\}+|\{(?:givenName|name|opening|company)\}/g;

function knownPlaceholders(names: readonly string[]) {
  const known = names.map((name) => `{{${name}}}`);
  const unknownIn = (text: string) =>
    text.match(ATTEMPT)?.find((attempt) => !known.includes(attempt.replace(PLACEHOLDER, '{{$1}}')));
  return z.refine<string>((text) => unknownIn(text) === undefined, {
    error: ({ input }) =>
      `${unknownIn(String(input))} is not a placeholder. These are: ${known.join(', ')}.`,
  });
}

export const letterTextSchema = z.object({
  subject: requiredText('The subject', 300, tidyLine).check(knownPlaceholders(PLACEHOLDERS)),
  body: requiredText('The text', 10_000, tidyParagraphs).check(
    knownPlaceholders([...PLACEHOLDERS, 'invitation']),
  ),
});

export type LetterText = z.infer<typeof letterTextSchema>;
