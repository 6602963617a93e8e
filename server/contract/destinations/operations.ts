import * as z from 'zod/mini';
import { MAX_BATCH, messageFilters } from '../desk/inbox-filters.ts';
import type { Operation } from '../operation.ts';
import { atsJobSchema, rulesSchema } from './rules.ts';

const connectorSchema = z.object({
  name: z.string(),
  title: z.string(),
  takes: z.enum(['application', 'message']),
  isOn: z.boolean(),
  /** The settings that turn it on. */
  needs: z.array(z.string()),
});

export type ConnectorView = z.infer<typeof connectorSchema>;

export const listConnectors = {
  method: 'get',
  path: '/api/desk/connectors',
  summary: 'The ATS and CRM connectors, and which are on',
  access: 'staff',
  responses: {
    200: { description: 'All of them.', schema: z.object({ items: z.array(connectorSchema) }) },
  },
} satisfies Operation;

export const testConnection = {
  method: 'post',
  path: '/api/desk/connectors/:name/test',
  summary: 'Try a connector’s key, and list the open jobs there. Nothing is written',
  access: 'owner',
  responses: {
    200: {
      description: 'How it went.',
      schema: z.object({
        isConnected: z.boolean(),
        message: z.string(),
        jobs: z.array(atsJobSchema),
      }),
    },
  },
  errors: ['not-found', 'conflict'],
} satisfies Operation;

export const getRules = {
  method: 'get',
  path: '/api/desk/connectors/:name/rules',
  summary: 'When people go to a connector, and which job each opening is tied to',
  access: 'staff',
  responses: {
    200: {
      description: 'The default, until others are saved.',
      schema: z.extend(rulesSchema, { revision: z.string() }),
    },
  },
  errors: ['not-found', 'conflict'],
} satisfies Operation;

export const saveRules = {
  ...getRules,
  method: 'put',
  summary: 'Replace a connector’s rules, and retry those who wait for a job',
  access: 'owner',
  /** With `basedOn`, the revision that was edited, a save is refused if another came in between. */
  json: z.extend(rulesSchema, { basedOn: z.optional(z.string()) }),
} satisfies Operation;

const sendResultSchema = z.object({
  queued: z.int(),
  /** They are there, or on their way. */
  already: z.int(),
  /** Their opening is tied to no job. */
  untied: z.int(),
  askedForErasure: z.int(),
  /** They have yet to be released from a burst. */
  inBurst: z.int(),
});

export type SendResult = z.infer<typeof sendResultSchema>;

export const sendRecords = {
  method: 'post',
  path: '/api/desk/connectors/:name/handovers',
  summary: 'Send applications to an ATS, or messages to a CRM. A repeat sends nobody twice',
  access: 'staff',
  json: z.object({
    ids: z.array(z.int32()).check(z.maxLength(MAX_BATCH, `Send at most ${MAX_BATCH} at a time.`)),
  }),
  responses: { 200: { description: 'How many of each.', schema: sendResultSchema } },
  errors: ['not-found', 'conflict'],
} satisfies Operation;

const handoverSchema = z.object({
  name: z.string(),
  title: z.string(),
  state: z.enum(['not-sent', 'waiting', 'retrying', 'sent', 'failed', 'held']),
  /** The person exists there, even if a later step has not gone. */
  isThere: z.boolean(),
  /** Their page there, if the provider gave one. */
  url: z.nullable(z.string()),
  problem: z.nullable(z.string()),
  /** When it was sent, or when it is tried next. */
  at: z.nullable(z.string()),
  /** For `POST /api/desk/follow-up/jobs/:id/retry`. */
  jobId: z.nullable(z.int()),
  canSend: z.boolean(),
});

export type HandoverView = z.infer<typeof handoverSchema>;

export const listHandovers = {
  method: 'get',
  path: '/api/desk/handovers/:id',
  summary: 'The state of one application or message in each ATS or CRM',
  access: 'staff',
  responses: {
    200: {
      description: 'Each connector that is on, or that it has gone to.',
      schema: z.object({ items: z.array(handoverSchema) }),
    },
  },
  errors: ['not-found'],
} satisfies Operation;

export const getSentTo = {
  method: 'get',
  path: '/api/desk/sent-to',
  summary: 'Where these records, or the person with this email, were already sent',
  access: 'staff',
  query: z
    .pick(messageFilters, { ids: true, email: true })
    .check(z.refine(({ ids, email }) => Boolean(ids ?? email), 'Give "ids" or "email".')),
  responses: {
    200: {
      description: 'The systems that an erasure here does not reach.',
      schema: z.object({ sentTo: z.array(z.string()) }),
    },
  },
} satisfies Operation;
