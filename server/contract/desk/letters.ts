import * as z from 'zod/mini';
import { requiredText } from '../check.ts';
import { eventFieldsSchema } from '../events/event.ts';
import { formatSize, MEGABYTE } from '../format-size.ts';
import { MAX_LENGTH } from '../limits.ts';
import { LOCALES } from '../locales.ts';
import type { Operation } from '../operation.ts';
import { IDEMPOTENCY_HEADER } from '../paths.ts';
import { SECOND } from '../time.ts';
import { isEmail, mailAddress, tidyLine } from '../typed-text.ts';
import { APPLICATION_STATUSES, MAX_BATCH, statusSchema } from './inbox-filters.ts';
import { letterTextSchema } from './letter-text.ts';

export const UNDO_MS = 30 * SECOND;
export const MAX_ATTACHMENT_BYTES = 10 * MEGABYTE;
export const ATTACHMENT_TOO_LARGE = `The attachment is larger than the limit of ${formatSize(MAX_ATTACHMENT_BYTES)}.`;

const IDS_ERROR = `"ids" must be a list of 1 to ${MAX_BATCH} numbers.`;
const MINUTES_ERROR = 'The length must be from 5 to 480 minutes.';

const address = (label: string) =>
  requiredText(label, MAX_LENGTH.email, mailAddress).check(
    z.refine(isEmail, `${label} must be an email address.`),
  );

const meetingSchema = z.object({
  type: z.literal('meeting'),
  startsAt: z.iso.datetime({ offset: true, error: 'Give the day and the time of the interview.' }),
  /** The zone in which the email states the time. */
  timeZone: eventFieldsSchema.shape.timeZone,
  minutes: z.int(MINUTES_ERROR).check(z.minimum(5, MINUTES_ERROR), z.maximum(480, MINUTES_ERROR)),
  place: requiredText('The place', 500, tidyLine),
  /** The sender, unless given. */
  interviewer: z.optional(address('The interviewer')),
});

export type Meeting = z.infer<typeof meetingSchema>;

const draftSchema = z.extend(letterTextSchema, {
  ids: z
    .array(z.int32(IDS_ERROR), IDS_ERROR)
    .check(z.minLength(1, IDS_ERROR), z.maxLength(MAX_BATCH, IDS_ERROR)),
  /** By language. Whoever has none here gets `subject` and `body`. */
  texts: z.optional(z.partialRecord(z.enum(LOCALES), letterTextSchema)),
  status: z.optional(statusSchema(APPLICATION_STATUSES)),
  invitation: z.optional(
    z.discriminatedUnion(
      'type',
      [z.object({ type: z.literal('booking-link') }), meetingSchema],
      'An invitation’s type is booking-link or meeting.',
    ),
  ),
  /** The sender, unless given. The API token has no address of its own. */
  replyTo: z.optional(address('"replyTo"')),
});

export type LetterDraft = z.infer<typeof draftSchema>;

const leftOutSchema = z.object({
  applicationId: z.int(),
  reason: z.enum(['not-found', 'asked-for-erasure', 'already-written']),
});

export type LeftOut = z.infer<typeof leftOutSchema>;

const previewSchema = z.object({
  isMailOn: z.boolean(),
  replyTo: z.nullable(z.string()),
  letters: z.array(
    z.object({
      applicationIds: z.array(z.int()),
      name: z.string(),
      to: z.string(),
      locale: z.enum(LOCALES),
      subject: z.string(),
      text: z.string(),
    }),
  ),
  leftOut: z.array(z.extend(leftOutSchema, { name: z.nullable(z.string()) })),
});

export type Preview = z.infer<typeof previewSchema>;

export const previewLetters = {
  method: 'post',
  path: '/api/desk/emails/preview',
  summary: 'See what each applicant would get, and who would be left out',
  access: 'staff',
  json: z.extend(draftSchema, { attachmentSha256: z.optional(z.string()) }),
  responses: {
    200: { description: 'One email a person. Nothing is sent.', schema: previewSchema },
  },
} satisfies Operation;

export const mailingReceiptSchema = z.object({
  key: z.string(),
  people: z.int(),
  leftOut: z.array(leftOutSchema),
  sendAt: z.string(),
  isUndone: z.boolean(),
});

export const sendLetters = {
  method: 'post',
  path: '/api/desk/emails',
  summary: 'Write to applicants: one email a person, after half a minute',
  access: 'staff',
  headers: z.object({ [IDEMPOTENCY_HEADER]: z.optional(z.guid()) }),
  json: z.extend(draftSchema, {
    attachment: z.optional(
      z.object({
        name: requiredText('The attachment’s name', 200, tidyLine),
        content: z.base64('The attachment’s content must be base64.'),
      }),
    ),
  }),
  responses: {
    202: { description: 'Queued. A known key gets this again.', schema: mailingReceiptSchema },
  },
  errors: ['key-reused', 'conflict'],
} satisfies Operation;

export const listWaitingMailings = {
  method: 'get',
  path: '/api/desk/emails/waiting',
  summary: 'List your own emails that can still be undone',
  access: 'staff',
  responses: {
    200: {
      description: 'Oldest first.',
      schema: z.object({
        items: z.array(
          z.object({
            key: z.string(),
            people: z.int(),
            /** One of them. */
            name: z.string(),
            status: z.nullable(z.string()),
            secondsLeft: z.int(),
          }),
        ),
      }),
    },
  },
} satisfies Operation;

export const undoMailing = {
  method: 'delete',
  path: '/api/desk/emails/:key',
  summary: 'Undo emails that have not gone yet, and their change of status',
  access: 'staff',
  responses: { 204: { description: 'Nothing will be sent or changed.' } },
  errors: ['not-found', 'conflict'],
} satisfies Operation;
