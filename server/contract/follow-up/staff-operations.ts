import * as z from 'zod/mini';
import type { Operation } from '../operation.ts';
import { briefSchema } from './brief.ts';
import { callingDaysSchema } from './calling-days.ts';
import { screeningSchema } from './screening.ts';

/** The most applications in one list or one release. */
export const MAX_LISTED = 500;

const done = { 204: { description: 'Done.' } };
const counted = { 200: { description: 'How many.', schema: z.object({ count: z.int() }) } };

const listOf = <Shape extends z.core.$ZodLooseShape>(shape: Shape) =>
  z.object({
    total: z.int(),
    items: z.array(
      z.object({ applicationId: z.int(), reference: z.string(), name: z.string(), ...shape }),
    ),
  });

const overviewSchema = z.object({
  /** Each is null while it is not set up. */
  calls: z.nullable(
    z.object({
      isPaused: z.boolean(),
      consentText: z.string(),
      countries: z.array(z.string()),
      /** Whole hours of the applicant's day. */
      hours: z.object({ from: z.int(), until: z.int() }),
      perDay: z.int(),
      lines: z.int(),
      inLastDay: z.int(),
    }),
  ),
  email: z.nullable(z.object({ from: z.string(), staff: z.array(z.string()) })),
  webhook: z.nullable(z.object({ host: z.string() })),
  awaitingRelease: listOf({
    receivedAt: z.string(),
    eventName: z.nullable(z.string()),
    source: z.enum(['kiosk', 'poster']),
  }),
  needingPerson: listOf({ why: z.string() }),
  failedJobs: z.int(),
});

export type Overview = z.infer<typeof overviewSchema>;

export const getOverview = {
  method: 'get',
  path: '/api/desk/follow-up',
  summary: 'What is set up, and what waits for a person',
  access: 'staff',
  responses: { 200: { description: 'As it is now.', schema: overviewSchema } },
} satisfies Operation;

const revised = { revision: z.string() };

/** The `revision` that was edited. With it, a save is refused if another has come in between. */
const guarded = { basedOn: z.optional(z.string()) };

export const getBrief = {
  method: 'get',
  path: '/api/desk/follow-up/brief',
  summary: 'The job brief, the questions and the rules',
  access: 'staff',
  responses: {
    200: {
      description: 'The default, until one is saved.',
      schema: z.extend(briefSchema, revised),
    },
  },
} satisfies Operation;

export const saveBrief = {
  ...getBrief,
  method: 'put',
  summary: 'Replace the job brief, the questions and the rules, of the general application',
  access: 'owner',
  json: z.extend(briefSchema, guarded),
  errors: ['conflict'],
} satisfies Operation;

export const getCallingDays = {
  method: 'get',
  path: '/api/desk/follow-up/calling-days',
  summary: 'The weekdays on which calls are placed, and the dates that are skipped',
  access: 'staff',
  responses: {
    200: {
      description: 'Every day, until others are saved.',
      schema: z.extend(callingDaysSchema, revised),
    },
  },
} satisfies Operation;

export const saveCallingDays = {
  ...getCallingDays,
  method: 'put',
  summary: 'Replace the calling days, also for calls that are waiting',
  access: 'owner',
  json: z.extend(callingDaysSchema, guarded),
  errors: ['conflict'],
} satisfies Operation;

export const pauseCalls = {
  method: 'put',
  path: '/api/desk/follow-up/pause',
  summary: 'Pause or resume all calls. Resuming also ends a pause that the account’s fault caused',
  access: 'staff',
  json: z.object({ isPaused: z.boolean() }),
  responses: done,
} satisfies Operation;

export const releaseCalls = {
  method: 'post',
  path: '/api/desk/follow-up/releases',
  summary:
    'Let applications that await release go on, and retry the call of those that were not called',
  access: 'staff',
  json: z.object({ applicationIds: z.array(z.int32()).check(z.maxLength(MAX_LISTED)) }),
  responses: counted,
  errors: ['conflict'],
} satisfies Operation;

export const testWebhook = {
  method: 'post',
  path: '/api/desk/follow-up/webhook-test',
  summary: 'Post a signed test event to WEBHOOK_URL',
  access: 'owner',
  responses: {
    200: {
      description: 'How it went.',
      schema: z.object({ isDelivered: z.boolean(), message: z.string() }),
    },
  },
  errors: ['conflict'],
} satisfies Operation;

export const retryFailedJobs = {
  method: 'post',
  path: '/api/desk/follow-up/retries',
  summary: 'Retry every job that a failing service holds up or that ran out of retries',
  access: 'staff',
  responses: counted,
} satisfies Operation;

export const retryJob = {
  method: 'post',
  path: '/api/desk/follow-up/jobs/:id/retry',
  summary: 'Retry one job now. Only an owner can retry one that a restore holds',
  access: 'staff',
  responses: done,
  errors: ['not-found', 'conflict', 'forbidden'],
} satisfies Operation;

const jobSchema = z.object({
  jobId: z.int(),
  label: z.string(),
  state: z.enum(['waiting', 'retrying', 'done', 'failed', 'held']),
  problem: z.nullable(z.string()),
  /** It is `failed` because it should not go, and not because it could not. */
  isWithheld: z.boolean(),
  /** When it finished, or when it is due. */
  at: z.string(),
});

export type JobView = z.infer<typeof jobSchema>;

const followUpSchema = z.object({
  isOn: z.object({ calls: z.boolean(), email: z.boolean(), webhook: z.boolean() }),
  hasConsent: z.boolean(),
  screening: z.nullable(screeningSchema),
  /** The burst in which all that is automatic waits for staff, if there is one. */
  burstId: z.nullable(z.int()),
  erasureRequestedAt: z.nullable(z.string()),
  jobs: z.array(jobSchema),
});

export type FollowUpView = z.infer<typeof followUpSchema>;

export const getFollowUp = {
  method: 'get',
  path: '/api/desk/follow-up/records/:id',
  summary: 'The calls, emails and webhooks of one application or message',
  access: 'staff',
  responses: { 200: { description: 'As it is now.', schema: followUpSchema } },
  errors: ['not-found'],
} satisfies Operation;

export const stopCalls = {
  method: 'put',
  path: '/api/desk/follow-up/records/:id/stop',
  summary: "Stop calls to an application's number, or allow them again",
  access: 'staff',
  json: z.object({ isStopped: z.boolean() }),
  responses: done,
  errors: ['not-found', 'conflict'],
} satisfies Operation;

export const resolveUnknownCall = {
  method: 'post',
  path: '/api/desk/follow-up/records/:id/resolution',
  summary: 'Say what to do about a call that may or may not have been placed',
  access: 'staff',
  json: z.object({ resolution: z.enum(['call-again', 'leave-to-person']) }),
  responses: done,
  errors: ['not-found', 'conflict'],
} satisfies Operation;
