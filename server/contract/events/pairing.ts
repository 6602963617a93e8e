import * as z from 'zod/mini';
import { requiredText } from '../check.ts';
import type { Operation } from '../operation.ts';
import { stampSchemas } from '../submissions.ts';
import { tidyLine } from '../typed-text.ts';
import { cvLinkSignerSchema } from './cv-link-signer.ts';
import { eventWithOfferSchema } from './event.ts';

export const PAIRING_CODE_HOURS = 24;
/** A code resets a PIN only this soon after it was made, and only before any tablet has used it. */
export const FRESH_CODE_MINUTES = 10;
/** A tablet that is online checks in well within this time. */
export const SILENT_AFTER_MINUTES = 10;

/** A code as it is compared: people type it in any case, with spaces or dashes. */
export function normaliseCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toUpperCase();
}

export const MAX_DISCARDS_REPORTED = 1_000;

const count = z.int32().check(z.nonnegative());

export const tabletNameSchema = requiredText('Tablet name', 200, tidyLine);

export const pairingSchema = z.object({
  /** Submits, checks in, and does nothing else. It replaces the tablet's earlier token. */
  token: z.string(),
  /** The same at every pairing of a tablet, so that the links it has shown keep working. */
  cvLinkSigner: cvLinkSignerSchema,
  event: eventWithOfferSchema,
});

export type Pairing = z.infer<typeof pairingSchema>;

export const pairWithEvent = {
  method: 'post',
  path: '/api/tablets/pair',
  summary: 'Pair a tablet with an event, for the first time or again',
  access: 'anyone',
  json: z.object({
    code: requiredText('Pairing code', 64, normaliseCode),
    tabletId: stampSchemas.tabletId,
    name: tabletNameSchema,
    /** The last sequence number given out, which is where an earlier event's counts end. */
    captured: z.optional(count),
    /** Asks for proof that the code is fresh. A tablet that has an event stays with it. */
    resetPin: z.optional(z.boolean()),
  }),
  responses: { 200: { description: 'Paired.', schema: pairingSchema } },
  errors: ['rate-limited'],
} satisfies Operation;

export const checkIn = {
  method: 'post',
  path: '/api/tablets/check-in',
  summary: "Report a tablet's counts. Takes the tablet's token as a bearer token.",
  access: 'anyone',
  json: z.object({
    name: z.optional(tabletNameSchema),
    /** The last sequence number that the tablet gave out. */
    captured: count,
    waiting: count,
    parked: count,
    /** Numbers that it neither holds nor has a receipt for. Left out, the last list stands. */
    discarded: z.optional(z.array(count).check(z.maxLength(MAX_DISCARDS_REPORTED))),
  }),
  responses: {
    200: {
      description: "The server's time, and the event as it is now.",
      schema: z.object({ serverTime: z.string(), event: eventWithOfferSchema }),
    },
  },
  errors: ['unauthorized'],
} satisfies Operation;

export const trialUpload = {
  method: 'post',
  path: '/api/tablets/trial-upload',
  summary: 'Try whether a file as large as a CV may be gets through. Any bytes do; none are kept.',
  access: 'anyone',
  multipart: z.object({ cv: z.file(), cvSize: z.optional(z.int()) }),
  responses: { 200: { description: 'It arrived whole.', schema: z.object({ size: z.int() }) } },
  errors: ['rate-limited'],
} satisfies Operation;
