import * as z from 'zod/mini';
import { typedText } from '../check.ts';
import { idempotencyHeaders } from '../intake-operations.ts';
import type { Operation } from '../operation.ts';
import { KEY_PATTERN } from '../reference.ts';
import { stampSchemas } from '../submissions.ts';
import { tidyParagraphs } from '../typed-text.ts';

export const NOTES_PATH = '/api/tablets/notes';
export const MAX_NOTE_LENGTH = 5_000;

const RATING_RULE = 'The rating must be a whole number from 1 to 5.';

/** A tablet has one note on an application. The highest revision stands, in any order of arrival. */
const noteFieldsSchema = z.object({
  applicationKey: z.string().check(z.regex(KEY_PATTERN), z.toLowerCase()),
  revision: z.int32().check(z.positive()),
  rating: z.nullish(z.int(RATING_RULE).check(z.minimum(1, RATING_RULE), z.maximum(5, RATING_RULE))),
  text: z.optional(typedText('The note', MAX_NOTE_LENGTH, tidyParagraphs)),
});

export type NoteFields = z.infer<typeof noteFieldsSchema>;

export const submitNote = {
  method: 'post',
  path: NOTES_PATH,
  summary: "A recruiter's private rating and note, from the tablet that took the application",
  access: 'anyone',
  headers: idempotencyHeaders,
  isSubmission: true,
  json: z.extend(noteFieldsSchema, { tabletId: z.optional(stampSchemas.tabletId) }),
  responses: {
    200: { description: 'Nothing new to store.', schema: z.object({ key: z.string() }) },
    201: { description: 'Stored durably.', schema: z.object({ key: z.string() }) },
  },
  errors: ['unauthorized', 'conflict', 'rate-limited'],
} satisfies Operation;
