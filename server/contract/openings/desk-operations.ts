import * as z from 'zod/mini';
import type { Operation } from '../operation.ts';
import { offerFieldsSchema, openingFieldsSchema, openingSchema } from './opening.ts';

const anyFields = z.partial(openingFieldsSchema);

export const listOpenings = {
  method: 'get',
  path: '/api/desk/openings',
  summary: 'List the openings, closed ones too',
  access: 'staff',
  responses: {
    200: {
      description: 'Newest first.',
      schema: z.object({ items: z.array(z.extend(openingSchema, { applications: z.int() })) }),
    },
  },
} satisfies Operation;

export const createOpening = {
  method: 'post',
  path: '/api/desk/openings',
  summary: 'Create an opening, which is open at once',
  access: 'owner',
  json: z.extend(anyFields, { title: openingFieldsSchema.shape.title }),
  responses: {
    201: { description: 'Created.', schema: z.object({ openingId: z.int(), slug: z.string() }) },
  },
} satisfies Operation;

export const getOpening = {
  method: 'get',
  path: '/api/desk/openings/:id',
  summary: 'Read an opening, with its rules',
  access: 'staff',
  responses: {
    200: {
      description: 'The opening as it is now, and the address of its page.',
      schema: z.extend(openingSchema, { url: z.string() }),
    },
  },
  errors: ['not-found'],
} satisfies Operation;

export const changeOpening = {
  ...getOpening,
  method: 'patch',
  summary: 'Change, close or reopen an opening. Its address stays the same',
  access: 'owner',
  json: z.extend(anyFields, {
    open: z.optional(z.boolean('open must be true or false.')),
    /** If given, the change is refused when someone has saved a later version. */
    questionsVersion: z.optional(z.int()),
  }),
  errors: ['not-found', 'conflict'],
} satisfies Operation;

export const getOffer = {
  method: 'get',
  path: '/api/desk/events/:id/offer',
  summary: 'The openings that an event offers, and its own questions',
  access: 'staff',
  responses: {
    200: {
      description: 'As it is now.',
      schema: z.extend(offerFieldsSchema, { version: z.int() }),
    },
  },
  errors: ['not-found'],
} satisfies Operation;

export const saveOffer = {
  ...getOffer,
  method: 'put',
  summary: 'Replace the openings that an event offers, and its own questions',
  json: z.extend(offerFieldsSchema, {
    /** If given, the change is refused when someone has saved a later version. */
    version: z.optional(z.int()),
  }),
  errors: ['not-found', 'conflict'],
} satisfies Operation;
