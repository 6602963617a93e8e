import * as z from 'zod/mini';
import { typedText } from '../check.ts';
import type { Operation } from '../operation.ts';
import { tidyLine } from '../typed-text.ts';
import { identityFieldsSchema, identitySchema } from './identity.ts';
import { employerSchema, logoFileSchema, logoSchema } from './logo.ts';

const logo = z.optional(z.nullable(logoFileSchema));

export const getIdentity = {
  method: 'get',
  path: '/api/desk/identity',
  summary: "The owner's name, logo, colour and legal details",
  access: 'staff',
  responses: {
    200: {
      description: 'Until they are set, the name is COMPANY_NAME and the link is BOOKING_URL.',
      schema: identitySchema,
    },
  },
} satisfies Operation;

export const changeIdentity = {
  ...getIdentity,
  method: 'patch',
  summary: 'Change any of them. An empty text, or null for the logo or colour, is the default',
  access: 'owner',
  json: z.extend(z.partial(identityFieldsSchema), { logo }),
} satisfies Operation;

export const previewLogo = {
  method: 'post',
  path: '/api/desk/logo-previews',
  summary: 'See a logo as it would be shown. Nothing is stored',
  access: 'staff',
  json: z.object({ logo: logoFileSchema }),
  responses: { 200: { description: 'The logo, drawn afresh.', schema: logoSchema } },
} satisfies Operation;

export const getEmployer = {
  method: 'get',
  path: '/api/desk/events/:id/employer',
  summary: "The name and logo on an event's kiosk and poster",
  access: 'staff',
  responses: {
    200: { description: "With an empty name, they show the owner's.", schema: employerSchema },
  },
  errors: ['not-found'],
} satisfies Operation;

export const changeEmployer = {
  ...getEmployer,
  method: 'patch',
  summary: "Change the name or logo on an event's kiosk and poster",
  json: z.object({ name: z.optional(typedText("Employer's name", 80, tidyLine)), logo }),
} satisfies Operation;
