import * as z from 'zod/mini';
import type { Operation } from '../operation.ts';

export const MY_APPLICATION_PAGE = '/my-application';

/** Nothing here was typed into the form, whose email address may be a stranger's. */
export const myApplicationSchema = z.object({
  company: z.string(),
  reference: z.string(),
  receivedAt: z.string(),
  cvCount: z.int(),
  calls: z.enum(['none', 'allowed', 'stopped']),
  isErasureRequested: z.boolean(),
});

export type MyApplication = z.infer<typeof myApplicationSchema>;

const responses = { 200: { description: 'The application as it is.', schema: myApplicationSchema } };

export const getMyApplication = {
  method: 'get',
  path: '/api/my-application/:token',
  summary: "What an applicant's own link shows. It changes nothing",
  access: 'anyone',
  responses,
  errors: ['not-found', 'rate-limited'],
} satisfies Operation;

export const addMyCv = {
  method: 'post',
  path: '/api/my-application/:token/cv',
  summary: 'Add a CV to your own application',
  access: 'anyone',
  multipart: z.object({ cv: z.file(), cvSize: z.optional(z.int()) }),
  responses,
  errors: ['not-found', 'conflict', 'unsupported-cv', 'rate-limited'],
} satisfies Operation;

export const stopMyCalls = {
  method: 'post',
  path: '/api/my-application/:token/stop-calls',
  summary: 'Withdraw your consent to calls',
  access: 'anyone',
  responses,
  errors: ['not-found', 'rate-limited'],
} satisfies Operation;

export const requestMyErasure = {
  method: 'post',
  path: '/api/my-application/:token/erasure-request',
  summary: 'Ask staff to erase your application. Calls and emails stop at once',
  access: 'anyone',
  responses,
  errors: ['not-found', 'rate-limited'],
} satisfies Operation;
