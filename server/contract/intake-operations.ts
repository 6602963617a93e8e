import * as z from 'zod/mini';
import { applicationFieldsSchema } from './application-fields.ts';
import { formContextSchemas } from './form-context.ts';
import type { Operation } from './operation.ts';
import { APPLICATIONS_PATH, IDEMPOTENCY_HEADER, MESSAGES_PATH } from './paths.ts';
import { applicationReceiptSchema, messageReceiptSchema } from './receipts.ts';
import { CV_TO_FOLLOW_FIELD, messageFieldsSchema, stampSchemas } from './submissions.ts';

const stamps = z.partial(z.object(stampSchemas)).shape;

export const idempotencyHeaders = z.object({ [IDEMPOTENCY_HEADER]: z.optional(z.uuid()) });

const receipts = <Schema extends z.ZodMiniType>(schema: Schema) => ({
  200: { description: 'This key is already stored: its first receipt again.', schema },
  201: { description: 'Stored durably.', schema },
});

export const submitApplication = {
  method: 'post',
  path: APPLICATIONS_PATH,
  summary:
    'Apply, with a CV. It may be left out with an openingId, or by a paired tablet with cvToFollow.',
  access: 'anyone',
  headers: idempotencyHeaders,
  multipart: z.looseObject({
    ...applicationFieldsSchema.shape,
    cv: z.optional(z.file()),
    cvSize: z.optional(z.int()),
    [CV_TO_FOLLOW_FIELD]: z.optional(z.literal('true')),
    ...stamps,
    ...z.partial(z.object(formContextSchemas)).shape,
  }),
  responses: receipts(applicationReceiptSchema),
  errors: ['unauthorized', 'unsupported-cv', 'key-reused', 'rate-limited'],
} satisfies Operation;

export const submitMessage = {
  method: 'post',
  path: MESSAGES_PATH,
  summary: 'Send a contact message',
  access: 'anyone',
  headers: idempotencyHeaders,
  isSubmission: true,
  json: z.looseObject({ ...messageFieldsSchema.shape, ...stamps }),
  responses: receipts(messageReceiptSchema),
  errors: ['unauthorized', 'key-reused', 'rate-limited'],
} satisfies Operation;
