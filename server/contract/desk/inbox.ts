import * as z from 'zod/mini';
import type { Operation } from '../operation.ts';

const pageQuery = z.object({
  limit: z._default(z.coerce.number().check(z.int32(), z.minimum(1), z.maximum(500)), 50),
  cursor: z.optional(z.coerce.number().check(z.int32(), z.positive())),
});

const pageOf = <Item extends z.ZodMiniType>(item: Item) =>
  z.object({ items: z.array(item), total: z.int(), next: z.nullable(z.string()) });

const person = {
  reference: z.string(),
  name: z.string(),
  email: z.string(),
  capturedAt: z.nullable(z.string()),
  receivedAt: z.string(),
};

export const listApplications = {
  method: 'get',
  path: '/api/desk/applications',
  summary: 'List applications, newest first',
  access: 'staff',
  query: pageQuery,
  answers: {
    200: {
      description: 'One page.',
      schema: pageOf(
        z.object({
          applicationId: z.int(),
          ...person,
          phone: z.string(),
          linkedin: z.nullable(z.string()),
          cv: z.nullable(z.object({ name: z.string(), size: z.int(), sha256: z.string() })),
        }),
      ),
    },
  },
} satisfies Operation;

export const listMessages = {
  method: 'get',
  path: '/api/desk/messages',
  summary: 'List messages, newest first',
  access: 'staff',
  query: pageQuery,
  answers: {
    200: {
      description: 'One page.',
      schema: pageOf(z.object({ messageId: z.int(), ...person, message: z.string() })),
    },
  },
} satisfies Operation;

export const downloadCv = {
  method: 'get',
  path: '/api/desk/applications/:id/cv',
  summary: "Download an application's CV",
  access: 'staff',
  answers: { 200: { description: 'The original bytes.', mediaType: 'application/octet-stream' } },
  errors: ['not-found'],
} satisfies Operation;
