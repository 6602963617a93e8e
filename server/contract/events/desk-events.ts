import * as z from 'zod/mini';
import type { Operation } from '../operation.ts';
import { eventFieldsSchema, eventSchema } from './event.ts';

const codeFields = { pairingCode: z.string(), pairingCodeExpiresAt: z.string() };

const listedEventSchema = z.extend(eventSchema, {
  createdAt: z.string(),
  applications: z.int(),
  messages: z.int(),
  tablets: z.int(),
});

const eventDetailSchema = z.extend(listedEventSchema, {
  /** Null once the code has expired. */
  code: z.nullable(z.object(codeFields)),
  /** The address in the poster's QR code. */
  posterUrl: z.string(),
});

export type ListedEvent = z.infer<typeof listedEventSchema>;
export type EventDetail = z.infer<typeof eventDetailSchema>;

export const createEvent = {
  method: 'post',
  path: '/api/desk/events',
  summary: 'Create an event, with its first pairing code',
  access: 'staff',
  json: eventFieldsSchema,
  responses: {
    201: { description: 'Created.', schema: z.object({ eventId: z.int(), ...codeFields }) },
  },
} satisfies Operation;

export const listEvents = {
  method: 'get',
  path: '/api/desk/events',
  summary: 'List events, newest first',
  access: 'staff',
  responses: {
    200: { description: 'All of them.', schema: z.object({ items: z.array(listedEventSchema) }) },
  },
} satisfies Operation;

export const getEvent = {
  method: 'get',
  path: '/api/desk/events/:id',
  summary: 'One event, with its pairing code',
  access: 'staff',
  responses: { 200: { description: 'The event.', schema: eventDetailSchema } },
  errors: ['not-found'],
} satisfies Operation;

export const changeEvent = {
  method: 'put',
  path: '/api/desk/events/:id',
  summary: 'Change an event. Its tablets follow when they next check in.',
  access: 'staff',
  json: eventFieldsSchema,
  responses: { 200: { description: 'The event as it is now.', schema: eventDetailSchema } },
  errors: ['not-found'],
} satisfies Operation;

export const renewPairingCode = {
  method: 'post',
  path: '/api/desk/events/:id/pairing-code',
  summary: "Replace an event's pairing code. Tablets that are paired stay paired.",
  access: 'staff',
  responses: { 201: { description: 'The new code.', schema: z.object(codeFields) } },
  errors: ['not-found'],
} satisfies Operation;
