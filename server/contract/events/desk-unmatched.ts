import * as z from 'zod/mini';
import type { Operation } from '../operation.ts';
import { heldCvSchema } from './desk-cvs.ts';

const unmatchedSchema = z.object({
  /** The key and reference of the application that has not arrived. */
  key: z.string(),
  reference: z.string(),
  note: z.nullable(
    z.object({
      author: z.string(),
      text: z.string(),
      rating: z.nullable(z.int()),
      receivedAt: z.string(),
    }),
  ),
  cvs: z.array(heldCvSchema),
});

export type Unmatched = z.infer<typeof unmatchedSchema>;

export const listUnmatched = {
  method: 'get',
  path: '/api/desk/unmatched',
  summary: 'Notes and CVs whose application has not arrived',
  access: 'staff',
  responses: {
    200: { description: 'All of them.', schema: z.object({ items: z.array(unmatchedSchema) }) },
  },
} satisfies Operation;

export const eraseUnmatched = {
  method: 'delete',
  path: '/api/desk/unmatched/:key',
  summary: 'Erase them for good. The application itself is still accepted if it comes.',
  access: 'staff',
  responses: { 204: { description: 'Erased.' } },
  errors: ['not-found', 'conflict'],
} satisfies Operation;
