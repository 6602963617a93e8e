import * as z from 'zod/mini';
import { applicationFieldsSchema } from '../application-fields.ts';
import type { Operation } from '../operation.ts';

export const CORRECTABLE = ['name', 'email', 'phone'] as const;

const { name, email, phone } = applicationFieldsSchema.shape;

export const correctApplication = {
  method: 'patch',
  path: '/api/desk/applications/:id',
  summary: "Correct an applicant's name, email or phone",
  access: 'staff',
  json: z.partial(
    z.strictObject({ name, email, phone }, 'Only name, email and phone can be corrected.'),
  ),
  responses: { 204: { description: 'The correction is stored.' } },
  errors: ['not-found'],
} satisfies Operation;

export type Correction = z.infer<typeof correctApplication.json>;
