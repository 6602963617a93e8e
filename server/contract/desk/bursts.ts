import * as z from 'zod/mini';
import type { Operation } from '../operation.ts';
import { selectedIds } from './inbox-filters.ts';

export const BURSTS_LISTED = 3;

const counts = { applications: z.int(), messages: z.int() };

const burstSchema = z.object({
  burstId: z.int(),
  ...counts,
  /** When the oldest and the newest of those that wait were received. */
  firstAt: z.string(),
  lastAt: z.string(),
});

export type Burst = z.infer<typeof burstSchema>;

export const listBursts = {
  method: 'get',
  path: '/api/desk/bursts',
  summary: 'The bursts whose automatic calls, emails and deliveries wait for staff',
  access: 'staff',
  responses: {
    200: {
      description: `The ${BURSTS_LISTED} largest, how many there are, and what waits in all. The lists' filter \`burst\` gives the records.`,
      schema: z.object({ items: z.array(burstSchema), total: z.int(), ...counts }),
    },
  },
} satisfies Operation;

export const releaseFromBurst = {
  method: 'post',
  path: '/api/desk/bursts/releases',
  summary: 'Let the follow-up of these applications or messages go on',
  access: 'staff',
  json: z.object({ ids: selectedIds('ids') }),
  responses: {
    200: { description: 'How many were waiting.', schema: z.object({ count: z.int() }) },
  },
} satisfies Operation;
