import * as z from 'zod/mini';
import type { Operation } from '../operation.ts';

export const heldCvSchema = z.object({
  cvId: z.int(),
  name: z.string(),
  size: z.int(),
  receivedAt: z.string(),
  /** The one that the inbox shows and exports. */
  isCurrent: z.boolean(),
});

export type HeldCv = z.infer<typeof heldCvSchema>;

export const listCvs = {
  method: 'get',
  path: '/api/desk/applications/:id/cvs',
  summary: 'Every CV held for an application, in the order of arrival',
  access: 'staff',
  responses: {
    200: {
      description: 'The CVs.',
      schema: z.object({
        items: z.array(heldCvSchema),
        /** The kiosk's "CV to follow" link. Null unless a tablet that has paired took the application. */
        uploadUrl: z.nullable(z.string()),
      }),
    },
  },
  errors: ['not-found'],
} satisfies Operation;

export const downloadHeldCv = {
  method: 'get',
  path: '/api/desk/cvs/:id',
  summary: 'Download any one CV, also one whose application has not arrived',
  access: 'staff',
  responses: { 200: { description: 'The original bytes.', mediaType: 'application/octet-stream' } },
  errors: ['not-found'],
} satisfies Operation;

export const chooseCv = {
  method: 'put',
  path: '/api/desk/cvs/:id/current',
  summary: "Make this the application's CV. The others are kept.",
  access: 'staff',
  responses: { 204: { description: 'Chosen.' } },
  errors: ['not-found'],
} satisfies Operation;

export const discardCv = {
  method: 'delete',
  path: '/api/desk/cvs/:id',
  summary: 'Erase a CV that is not the current one',
  access: 'staff',
  responses: { 204: { description: 'Erased.' } },
  errors: ['not-found', 'conflict'],
} satisfies Operation;
