import * as z from 'zod/mini';
import { requiredText } from '../check.ts';
import { MAX_LENGTH } from '../limits.ts';
import type { Operation } from '../operation.ts';
import { isEmail, tidyAddress } from '../typed-text.ts';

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

export const erasePerson = {
  method: 'post',
  path: '/api/desk/erasures',
  summary: 'Erase a person: every application and message with this email',
  access: 'staff',
  json: personSchema,
  responses: {
    200: {
      description: 'How many of each were erased. Both are 0 for an unknown address.',
      schema: z.object({
        applications: z.int(),
        messages: z.int(),
        /** The systems that had been sent any of it, if there are some. Erase it there too. */
        sentTo: z.optional(z.array(z.string())),
      }),
    },
  },
} satisfies Operation;
