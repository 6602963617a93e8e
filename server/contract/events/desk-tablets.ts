import * as z from 'zod/mini';
import type { Operation } from '../operation.ts';

/** Inclusive ranges of sequence numbers. */
const rangesSchema = z.array(z.object({ from: z.int(), to: z.int() }));

const deliverySchema = z.object({
  tabletId: z.string(),
  /** Null for a tablet that has never paired, which is known only by what has arrived from it. */
  pairing: z.nullable(
    z.object({
      name: z.string(),
      eventId: z.int(),
      eventName: z.string(),
      revokedAt: z.nullable(z.string()),
    }),
  ),
  /** What the tablet said at its last check-in. */
  report: z.nullable(
    z.object({ at: z.string(), captured: z.int(), waiting: z.int(), parked: z.int() }),
  ),
  lastHeardAt: z.nullable(z.string()),
  /** It has not checked in lately, so it may hold more than `captured`. */
  isSilent: z.boolean(),
  /** The sequence numbers that these counts cover. */
  numbers: rangesSchema,
  /** How many there are. Null, never 0, when a silent tablet has given none. */
  captured: z.nullable(z.int()),
  /** Erased entries count as arrived. */
  arrived: z.int(),
  /** Discarded on the tablet, and so not expected. */
  discarded: z.int(),
  /** Sequence numbers that have neither arrived nor been discarded. */
  gaps: rangesSchema,
});

export type Delivery = z.infer<typeof deliverySchema>;

export const listTablets = {
  method: 'get',
  path: '/api/desk/tablets',
  summary: 'Proof of delivery: for every tablet, or for those that have paired with an event',
  access: 'staff',
  query: z.object({ event: z.optional(z.coerce.number().check(z.int32(), z.positive())) }),
  responses: {
    200: {
      description:
        "Counts cover a tablet's time at `event`, or without it the tablet's whole life.",
      schema: z.object({ items: z.array(deliverySchema) }),
    },
  },
} satisfies Operation;

export const revokeTablet = {
  method: 'delete',
  path: '/api/desk/tablets/:tabletId/token',
  summary: "Revoke a tablet's token, and the code that it paired with. No entry is deleted.",
  access: 'staff',
  responses: { 204: { description: 'Revoked.' } },
  errors: ['not-found'],
} satisfies Operation;
