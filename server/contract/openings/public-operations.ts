import * as z from 'zod/mini';
import type { Operation } from '../operation.ts';
import { publicOpeningSchema } from './opening.ts';

export const listPublicOpenings = {
  method: 'get',
  path: '/api/openings',
  summary: 'The open positions, with their form questions',
  access: 'anyone',
  responses: {
    200: {
      description: 'Newest first.',
      schema: z.object({ items: z.array(publicOpeningSchema) }),
    },
  },
} satisfies Operation;

export const getPublicOpening = {
  method: 'get',
  path: '/api/openings/:slug',
  summary: 'One position, open or closed',
  access: 'anyone',
  responses: { 200: { description: 'The opening.', schema: publicOpeningSchema } },
  errors: ['not-found'],
} satisfies Operation;
