import * as z from 'zod/mini';
import { publicConfigSchema } from './config.ts';
import type { Operation } from './operation.ts';
import { BOOK_DEMO_PATH, CONFIG_PATH, HEALTH_PATH } from './paths.ts';

const publicGet = { method: 'get', access: 'anyone' } as const;

export const getHealth = {
  ...publicGet,
  path: HEALTH_PATH,
  summary: 'Whether the server can reach its database',
  responses: {
    200: {
      description: 'It can. `acceptsApplications` is false while there is no room to store one.',
      schema: z.object({ status: z.literal('ok'), acceptsApplications: z.boolean() }),
    },
  },
} satisfies Operation;

export const getConfig = {
  ...publicGet,
  path: CONFIG_PATH,
  summary: 'The settings that a browser may know',
  responses: { 200: { description: 'A feature that is off is null.', schema: publicConfigSchema } },
} satisfies Operation;

export const getOpenApi = {
  ...publicGet,
  path: '/api/openapi.json',
  summary: 'This document',
  responses: {
    200: { description: 'OpenAPI 3.1.', schema: z.looseObject({ openapi: z.string() }) },
  },
} satisfies Operation;

export const bookDemo = {
  ...publicGet,
  path: BOOK_DEMO_PATH,
  summary: 'Go to the scheduling page',
  responses: { 302: { description: 'To the booking link, or to /contact while none is set.' } },
} satisfies Operation;

export const getRobots = {
  ...publicGet,
  path: '/robots.txt',
  summary: 'Rules for crawlers',
  responses: { 200: { description: 'Only the public pages are open.', mediaType: 'text/plain' } },
} satisfies Operation;

export const getSitemap = {
  ...publicGet,
  path: '/sitemap.xml',
  summary: 'The public pages',
  responses: { 200: { description: 'A sitemap.', mediaType: 'application/xml' } },
} satisfies Operation;
