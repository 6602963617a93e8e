import * as z from 'zod/mini';
import { givenAnswersSchema } from '../openings/answer.ts';
import { askedQuestionSchema } from '../openings/question.ts';
import type { Operation } from '../operation.ts';

export const MY_APPLICATION_PAGE = '/my-application';

/** Where an applicant stands, and what is left to ask. It holds no rule and no reason. */
const conversationSchema = z.object({
  standing: z.enum(['questions', 'deciding', 'interview', 'needs-cv', 'with-team']),
  brief: z.object({
    title: z.string(),
    location: z.string(),
    pay: z.string(),
    description: z.string(),
  }),
  questions: z.array(askedQuestionSchema),
  /** Names the wording of these questions. */
  revision: z.string(),
  bookingUrl: z.nullable(z.string()),
});

export type Conversation = z.infer<typeof conversationSchema>;
export type Standing = Conversation['standing'];

/** Nothing here was typed into the form, whose email address may be a stranger's. */
export const myApplicationSchema = z.object({
  company: z.string(),
  reference: z.string(),
  receivedAt: z.string(),
  cvCount: z.int(),
  calls: z.enum(['none', 'allowed', 'stopped']),
  isErasureRequested: z.boolean(),
  /** The token is a receipt's `screeningUrl`, which every other action refuses. */
  isForAnswersOnly: z.boolean(),
  screening: conversationSchema,
});

export type MyApplication = z.infer<typeof myApplicationSchema>;

const responses = {
  200: { description: 'The application as it is.', schema: myApplicationSchema },
};

export const getMyApplication = {
  method: 'get',
  path: '/api/my-application/:token',
  summary: "What an applicant's own link shows. It changes nothing",
  access: 'anyone',
  responses,
  errors: ['not-found', 'rate-limited'],
} satisfies Operation;

export const beginMyAnswers = {
  method: 'post',
  path: '/api/my-application/:token/writing',
  summary: 'Say that you are writing your answers, which holds your call back for half an hour',
  access: 'anyone',
  responses,
  errors: ['not-found', 'rate-limited'],
} satisfies Operation;

export const sendMyAnswers = {
  method: 'post',
  path: '/api/my-application/:token/answers',
  summary: 'Answer the open questions in writing. An answer is final',
  access: 'anyone',
  json: z.object({
    answers: givenAnswersSchema,
    /** The `revision` that was shown. With it, answers to other words are refused. */
    revision: z.optional(z.string()),
  }),
  responses,
  errors: ['not-found', 'conflict', 'rate-limited'],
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
