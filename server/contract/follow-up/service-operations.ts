import * as z from 'zod/mini';
import type { Operation } from '../operation.ts';

export const REPORT_SECRET_HEADER = 'X-Vapi-Secret';
export const REPORT_ATTEMPT_HEADER = 'X-Hirebell-Attempt';

export const reportCall = {
  method: 'post',
  path: '/api/voice/webhook',
  summary: "Take the voice platform's report on a screening call",
  access: 'anyone',
  headers: z.object({
    [REPORT_SECRET_HEADER]: z.string(),
    [REPORT_ATTEMPT_HEADER]: z.optional(z.string()),
  }),
  json: z.object({ message: z.looseObject({}) }),
  responses: {
    200: {
      description: 'Stored, or of no use: a repeat, or a call that is not ours.',
      schema: z.object({}),
    },
  },
  errors: ['unauthorized'],
} satisfies Operation;

export const downloadLinkedCv = {
  method: 'get',
  path: '/api/linked-cvs/:token',
  summary: 'Download a CV by the expiring link in a webhook',
  access: 'anyone',
  responses: { 200: { description: 'The original bytes.', mediaType: 'application/octet-stream' } },
  errors: ['not-found'],
} satisfies Operation;
