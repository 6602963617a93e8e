import * as z from 'zod/mini';
import { detailsSchema } from '../application-fields.ts';
import { NEXT_STEPS } from '../follow-up/screening.ts';
import { answerSchema } from '../openings/answer.ts';
import { LOCALES } from '../locales.ts';
import { matchSchema } from './search.ts';

const text = z.string();
const textOrNull = z.nullable(text);

export const eventSchema = z.object({ eventId: z.int(), name: text });

const listed = {
  reference: text,
  name: text,
  email: text,
  status: text,
  event: z.nullable(eventSchema),
  /** By the device's clock. */
  capturedAt: textOrNull,
  receivedAt: text,
  /** How many of this kind have this email, this one included. It stops at `MAX_SAME_EMAIL`. */
  sameEmailCount: z.int(),
  /** Only in a search. Null if it was found by its name, email, phone or reference alone. */
  match: z.optional(z.nullable(matchSchema)),
};

export const MAX_SAME_EMAIL = 100;

export const applicationItemSchema = z.object({
  applicationId: z.int(),
  ...listed,
  ...detailsSchema.shape,
  opening: z.nullable(z.object({ openingId: z.int(), title: text })),
  answers: z.array(answerSchema),
  outcome: z.nullable(z.enum(NEXT_STEPS)),
  /** Why it is in the queue `needs-person`. Null if it is not. */
  needsPerson: textOrNull,
  locale: z.enum(LOCALES),
  phoneE164: textOrNull,
  callConsent: z.nullable(z.object({ text, at: text })),
  rating: z.nullable(z.int()),
  /** Null while the CV is to follow. */
  cv: z.nullable(z.object({ name: text, size: z.int(), sha256: text })),
});

export const messageItemSchema = z.object({ messageId: z.int(), ...listed, message: text });

const historySchema = z.object({
  /** Where it was typed, if that was a kiosk. `name` is null for a tablet that never paired. */
  tablet: z.nullable(z.object({ tabletId: text, name: textOrNull, sequence: z.nullable(z.int()) })),
  unknownFields: z.record(text, z.unknown()),
  notes: z.array(
    z.object({ noteId: z.int(), author: text, text, rating: z.nullable(z.int()), createdAt: text }),
  ),
  timeline: z.array(z.object({ at: text, type: text, summary: text, actor: textOrNull })),
  /** Everything with the same email, this record included, newest first. */
  sameEmail: z.array(
    z.object({
      kind: z.enum(['application', 'message']),
      id: z.int(),
      name: text,
      status: text,
      receivedAt: text,
    }),
  ),
});

export const applicationSchema = z.extend(applicationItemSchema, {
  ...historySchema.shape,
  /** What the CV's bytes are, whatever its name says: `pdf`, `docx`, `html` and so on. */
  cvFormat: textOrNull,
  /** For each of `answers`: how it was given, and how it stands with its question's rule. */
  answerDetails: z.array(
    z.object({
      id: text,
      givenIn: z.enum(['form', 'call', 'writing']),
      problem: z.nullable(z.enum(['unacceptable', 'unreadable'])),
    }),
  ),
});

export const messageSchema = z.extend(messageItemSchema, historySchema.shape);

export type ApplicationItem = z.infer<typeof applicationItemSchema>;
export type MessageItem = z.infer<typeof messageItemSchema>;
export type History = z.infer<typeof historySchema>;
export type Application = z.infer<typeof applicationSchema>;
export type Message = z.infer<typeof messageSchema>;
