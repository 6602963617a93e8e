import * as z from 'zod/mini';
import type { Operation } from '../operation.ts';

/** Sign-ins and CVs are many, so each has a topic of its own, where it buries no erasure. */
export const AUDIT_TOPICS = {
  data: ['export', 'erasure', 'restore'],
  accounts: ['sign-in', 'account'],
  cvs: ['cv-download'],
} as const;

export type AuditTopic = keyof typeof AUDIT_TOPICS;
export type AuditAction = (typeof AUDIT_TOPICS)[AuditTopic][number];

const auditEntrySchema = z.object({
  auditId: z.int(),
  at: z.string(),
  action: z.enum(Object.values(AUDIT_TOPICS).flat()),
  actor: z.string(),
  /** One sentence. It names records by their numbers, and never an applicant or a search. */
  summary: z.string(),
});

export const listAudit = {
  method: 'get',
  path: '/api/desk/audit',
  summary: 'List who exported, erased, restored, signed in and fetched CVs, newest first',
  access: 'owner',
  query: z.object({
    limit: z._default(z.coerce.number().check(z.int32(), z.minimum(1), z.maximum(500)), 50),
    cursor: z.optional(z.coerce.number().check(z.int32(), z.positive())),
    topic: z.optional(z.enum(Object.keys(AUDIT_TOPICS) as AuditTopic[])),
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
