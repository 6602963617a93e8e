import * as z from 'zod/mini';
import type { Operation } from '../operation.ts';

export const HELD_JOBS_LISTED = 500;

const heldJobSchema = z.object({
  jobId: z.int(),
  type: z.string(),
  createdAt: z.string(),
  /** The application or message that it is about, if any. */
  about: z.nullable(
    z.object({ kind: z.enum(['application', 'message']), id: z.int(), name: z.string() }),
  ),
});

export type HeldJob = z.infer<typeof heldJobSchema>;

export const listHeldJobs = {
  method: 'get',
  path: '/api/desk/held-jobs',
  summary: 'List the calls, emails and webhooks that a restore held back',
  access: 'owner',
  responses: {
    200: {
      description: `The oldest ${HELD_JOBS_LISTED}.`,
      schema: z.object({ items: z.array(heldJobSchema), total: z.int() }),
    },
  },
} satisfies Operation;

export const decideHeldJobs = {
  method: 'post',
  path: '/api/desk/held-jobs/decisions',
  summary: 'Release or discard held jobs: those in jobIds, or else all',
  access: 'owner',
  json: z.object({
    decision: z.enum(['release', 'discard']),
    jobIds: z.optional(z.array(z.int32()).check(z.maxLength(HELD_JOBS_LISTED))),
  }),
  responses: {
    200: { description: 'How many were still held.', schema: z.object({ count: z.int() }) },
  },
} satisfies Operation;
