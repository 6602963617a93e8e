import * as z from 'zod/mini';
import type { Operation } from '../operation.ts';

/** Something outside that can fail. Programs go by its `id`, and staff read its `name`. */
export interface Service {
  id: string;
  name: string;
}

export const CALLS: Service = { id: 'calls', name: 'Screening calls' };
export const EMAIL: Service = { id: 'email', name: 'Email' };
export const WEBHOOK: Service = { id: 'webhook', name: 'Webhook' };
export const DEMO: Service = { id: 'demo', name: 'Live demo' };

const failingServiceSchema = z.object({
  id: z.string(),
  name: z.string(),
  cause: z.string(),
  since: z.string(),
  /** How many deliveries or calls have not gone. */
  waiting: z.int(),
  /** False if nothing can be tried again, and only its next use will tell. */
  canRetry: z.boolean(),
});

export type FailingService = z.infer<typeof failingServiceSchema>;

export const getServiceHealth = {
  method: 'get',
  path: '/api/desk/follow-up/health',
  summary: 'The outside services that are failing',
  access: 'staff',
  responses: {
    200: {
      description: 'Empty while all is well.',
      schema: z.object({ failing: z.array(failingServiceSchema) }),
    },
  },
} satisfies Operation;
