import * as z from 'zod/mini';
import type { Operation } from '../operation.ts';

const cvTextSchema = z.object({
  state: z.enum(['waiting', 'read', 'unreadable']),
  /** Plain text, and empty unless the CV was read. */
  text: z.string(),
  /** Why it is unreadable, as a sentence for staff. */
  problem: z.nullable(z.string()),
  /** Whether some of the text was recognised in a picture, and so may have mistakes. */
  isRecognised: z.boolean(),
});

/** The line of a record's texts that meets the most of a search, cut to about 160 characters. */
export const matchSchema = z.object({
  source: z.enum(['cv', 'note', 'message', 'form', 'answer']),
  line: z.string(),
});

export type Match = z.infer<typeof matchSchema>;
export type MatchSource = Match['source'];

export type CvText = z.infer<typeof cvTextSchema>;

export const getCvText = {
  method: 'get',
  path: '/api/desk/applications/:id/cv/text',
  summary: "The text of an application's CV, as search sees it",
  access: 'staff',
  responses: { 200: { description: 'The text, or why there is none.', schema: cvTextSchema } },
  errors: ['not-found'],
} satisfies Operation;
