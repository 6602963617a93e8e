import * as z from 'zod/mini';
import type { Operation } from '../operation.ts';

const auditEntrySchema = z.object({
  auditId: z.int(),
  at: z.string(),
  action: z.enum(['export', 'erasure', 'restore']),
  actor: z.string(),
  /** One sentence. It names records by their numbers, and never a person or a search. */
  summary: z.string(),
});

export const listAudit = {
  method: 'get',
  path: '/api/desk/audit',
  summary: 'List who exported, erased and restored, newest first',
  access: 'owner',
  query: z.object({
    limit: z._default(z.coerce.number().check(z.int32(), z.minimum(1), z.maximum(500)), 50),
    cursor: z.optional(z.coerce.number().check(z.int32(), z.positive())),
  }),
  responses: {
    200: {
      description: 'One page, and the retention period if one is set.',
      schema: z.object({
        items: z.array(auditEntrySchema),
        next: z.nullable(z.string()),
        retentionDays: z.nullable(z.int()),
      }),
    },
  },
} satisfies Operation;
