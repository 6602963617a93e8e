import * as z from 'zod/mini';
import { LOCALES } from '../locales.ts';
import type { Operation } from '../operation.ts';
import { letterTextSchema } from './letter-text.ts';

export const TEMPLATE_KINDS = ['invitation', 'request', 'offer', 'rejection'] as const;
export type TemplateKind = (typeof TEMPLATE_KINDS)[number];

/** Valid or not. */
export const anyTextSchema = z.object({ subject: z.string(), body: z.string() });

const templateSchema = z.object({
  kind: z.enum(TEMPLATE_KINDS),
  locale: z.enum(LOCALES),
  text: anyTextSchema,
  /** What it says until someone edits it. */
  standard: anyTextSchema,
  revision: z.string(),
});

export type Template = z.infer<typeof templateSchema>;

export const listTemplates = {
  method: 'get',
  path: '/api/desk/email-templates',
  summary: 'List the templates for writing to applicants',
  access: 'staff',
  responses: {
    200: {
      description: 'Each kind in each language.',
      schema: z.object({ items: z.array(templateSchema) }),
    },
  },
} satisfies Operation;

export const getTemplate = {
  method: 'get',
  path: '/api/desk/email-templates/:kind/:locale',
  summary: 'Read one template in one language',
  access: 'staff',
  responses: { 200: { description: 'The template.', schema: templateSchema } },
  errors: ['not-found'],
} satisfies Operation;

export const saveTemplate = {
  ...getTemplate,
  method: 'put',
  summary: 'Replace one template in one language',
  access: 'owner',
  json: z.extend(letterTextSchema, {
    /** If given, the change is refused when someone has saved another revision. */
    basedOn: z.optional(z.string()),
  }),
  errors: ['not-found', 'conflict'],
} satisfies Operation;
