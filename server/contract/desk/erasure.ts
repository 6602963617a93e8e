import * as z from 'zod/mini';
import { requiredText } from '../check.ts';
import { MAX_LENGTH } from '../limits.ts';
import type { Operation } from '../operation.ts';
import { isEmail, tidyAddress } from '../typed-text.ts';
import { selectedIds } from './inbox-filters.ts';

/** The most records in one act. Intake waits for the transaction that decides it. */
export const MAX_ERASURE = 10_000;

export const personSchema = z.object({
  email: requiredText('Email', MAX_LENGTH.email, tidyAddress).check(
    z.refine(isEmail, 'Enter an email address, such as name@example.com.'),
  ),
});

const erased = { 204: { description: 'Erased, now or earlier.' } };

export const eraseApplication = {
  method: 'delete',
  path: '/api/desk/applications/:id',
  summary: 'Erase an application, with its CVs, notes and pending jobs',
  access: 'staff',
  responses: erased,
  errors: ['not-found'],
} satisfies Operation;

export const eraseMessage = {
  method: 'delete',
  path: '/api/desk/messages/:id',
  summary: 'Erase a message, with its notes and pending jobs',
  access: 'staff',
  responses: erased,
  errors: ['not-found'],
} satisfies Operation;

const howMany = z.object({
  applications: z.int(),
  messages: z.int(),
  /** The systems that had been sent any of it, if there are some. Erase it there too. */
  sentTo: z.optional(z.array(z.string())),
  /** Given with 202: some are still to go. */
  isUnderWay: z.optional(z.boolean()),
});

export type Erased = z.infer<typeof howMany>;

export const eraseRecords = {
  method: 'post',
  path: '/api/desk/erasures',
  summary: 'Erase a person, which is every application and message with an email, or a selection',
  access: 'staff',
  json: z
    .object({
      email: z.optional(personSchema.shape.email),
      applicationIds: z.optional(selectedIds('applicationIds', MAX_ERASURE)),
      messageIds: z.optional(selectedIds('messageIds', MAX_ERASURE)),
    })
    .check(
      z.refine((body) => Object.values(body).filter((one) => one !== undefined).length === 1, {
        path: ['email'],
        error: 'Give exactly one of "email", "applicationIds" and "messageIds".',
      }),
    ),
  responses: {
    200: {
      description: 'How many of each were erased. What is unknown or erased already counts as 0.',
      schema: howMany,
    },
    202: { description: 'It takes long, and will be finished unasked.', schema: howMany },
  },
} satisfies Operation;
