import * as z from 'zod/mini';
import { requiredText } from '../check.ts';
import type { Operation } from '../operation.ts';
import { tidyParagraphs } from '../typed-text.ts';
import {
  APPLICATION_STATUSES,
  applicationFilters,
  MAX_BATCH,
  MAX_RATING,
  MESSAGE_STATUSES,
  messageFilters,
  numberInQuery,
  RATING_STEP,
  statusSchema,
} from './inbox-filters.ts';
import {
  applicationItemSchema,
  applicationSchema,
  eventSchema,
  messageItemSchema,
  messageSchema,
} from './inbox-records.ts';

/** Counting stops here, so that a page costs the same however much has come in. */
export const MAX_TOTAL = 10_000;
export const MAX_NOTE_LENGTH = 10_000;

const paging = {
  limit: z._default(
    numberInQuery(`"limit" must be a number from 1 to ${MAX_BATCH}.`, MAX_BATCH),
    50,
  ),
  cursor: z.optional(
    numberInQuery(
      '"cursor" must be the "next" of an earlier page.',
      (MAX_RATING + 1) * RATING_STEP,
    ),
  ),
};

const pageOf = <Item extends z.ZodMiniType>(item: Item) => ({
  200: {
    description: `One page. \`total\` stops at ${MAX_TOTAL}; pass \`next\` as \`cursor\`.`,
    schema: z.object({
      items: z.array(item),
      total: z.int(),
      totalIsExact: z.boolean(),
      next: z.nullable(z.string()),
      /** Only in a search of applications: how many of their CVs it could not look inside. */
      unsearchedCvs: z.optional(z.int()),
    }),
  },
});

const IDS_ERROR = `"ids" must be a list of 1 to ${MAX_BATCH} numbers.`;
const ids = z
  .array(z.int32(IDS_ERROR), IDS_ERROR)
  .check(z.minLength(1, IDS_ERROR), z.maxLength(MAX_BATCH, IDS_ERROR));

const changed = {
  200: {
    description: 'How many changed. One that is erased, or has that status already, is skipped.',
    schema: z.object({ changed: z.int() }),
  },
};

const addNote = {
  method: 'post',
  access: 'staff',
  json: z.object({
    text: requiredText('The note', MAX_NOTE_LENGTH, tidyParagraphs),
    /** Sending the same key again adds nothing. */
    key: z.optional(z.guid('"key" must be a UUID.')),
  }),
  responses: { 204: { description: 'The note is stored.' } },
  errors: ['not-found'],
} satisfies Partial<Operation>;

export const getOverview = {
  method: 'get',
  path: '/api/desk/overview',
  summary: 'Count what is new, and name the events to filter by',
  access: 'staff',
  responses: {
    200: {
      description: `The counts stop at ${MAX_TOTAL}.`,
      schema: z.object({
        newApplications: z.int(),
        newMessages: z.int(),
        events: z.array(eventSchema),
      }),
    },
  },
} satisfies Operation;

export const listApplications = {
  method: 'get',
  path: '/api/desk/applications',
  summary: 'List applications, newest or best rated first',
  access: 'staff',
  query: z.extend(applicationFilters, paging),
  responses: pageOf(applicationItemSchema),
} satisfies Operation;

export const getApplication = {
  method: 'get',
  path: '/api/desk/applications/:id',
  summary: 'Read an application, with its notes and timeline',
  access: 'staff',
  responses: { 200: { description: 'The application.', schema: applicationSchema } },
  errors: ['not-found'],
} satisfies Operation;

export const setApplicationStatus = {
  method: 'patch',
  path: '/api/desk/applications',
  summary: 'Change the status of applications',
  access: 'staff',
  json: z.object({ ids, status: statusSchema(APPLICATION_STATUSES) }),
  responses: changed,
} satisfies Operation;

const RATING_ERROR = `The rating must be a whole number from 1 to ${MAX_RATING}, or null.`;

export const rateApplication = {
  method: 'put',
  path: '/api/desk/applications/:id/rating',
  summary: 'Rate an application, or clear its rating',
  access: 'staff',
  json: z.object({
    rating: z.nullable(
      z.int(RATING_ERROR).check(z.minimum(1, RATING_ERROR), z.maximum(MAX_RATING, RATING_ERROR)),
    ),
  }),
  responses: { 204: { description: 'The rating is stored.' } },
  errors: ['not-found'],
} satisfies Operation;

export const addApplicationNote = {
  ...addNote,
  path: '/api/desk/applications/:id/notes',
  summary: 'Add a note to an application',
} satisfies Operation;

export const downloadCv = {
  method: 'get',
  path: '/api/desk/applications/:id/cv',
  summary: "Download an application's CV",
  access: 'staff',
  responses: { 200: { description: 'The original bytes.', mediaType: 'application/octet-stream' } },
  errors: ['not-found'],
} satisfies Operation;

export const viewCv = {
  method: 'get',
  path: '/api/desk/applications/:id/cv/view',
  summary: "Open an application's CV in the browser, if its content is a PDF",
  access: 'staff',
  responses: { 200: { description: 'The PDF, inline.', mediaType: 'application/pdf' } },
  errors: ['not-found', 'unsupported-cv'],
} satisfies Operation;

export const listMessages = {
  method: 'get',
  path: '/api/desk/messages',
  summary: 'List messages, newest first',
  access: 'staff',
  query: z.extend(messageFilters, paging),
  responses: pageOf(messageItemSchema),
} satisfies Operation;

export const getMessage = {
  method: 'get',
  path: '/api/desk/messages/:id',
  summary: 'Read a message, with its notes and timeline',
  access: 'staff',
  responses: { 200: { description: 'The message.', schema: messageSchema } },
  errors: ['not-found'],
} satisfies Operation;

export const setMessageStatus = {
  method: 'patch',
  path: '/api/desk/messages',
  summary: 'Change the status of messages',
  access: 'staff',
  json: z.object({ ids, status: statusSchema(MESSAGE_STATUSES) }),
  responses: changed,
} satisfies Operation;

export const addMessageNote = {
  ...addNote,
  path: '/api/desk/messages/:id/notes',
  summary: 'Add a note to a message',
} satisfies Operation;
