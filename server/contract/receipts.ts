import * as z from 'zod/mini';

const keyAndReference = { key: z.string(), reference: z.string() };

/** Where the questions that are left can be answered. Its token does nothing else. */
const screeningUrl = z.optional(z.string());

export const applicationReceiptSchema = z.object({
  applicationId: z.int(),
  ...keyAndReference,
  screeningUrl,
});
export const messageReceiptSchema = z.object({ messageId: z.int(), ...keyAndReference });

/**
 * What every route that the outbox posts to answers. Only `key` is certain: a recruiter's note,
 * for one, has no number of its own.
 */
export const receiptSchema = z.object({
  key: z.string(),
  reference: z.optional(z.string()),
  applicationId: z.optional(z.int()),
  messageId: z.optional(z.int()),
  screeningUrl,
  /** The outbox adds this, from `AWAITS_STAFF_HEADER`. */
  awaitsStaff: z.optional(z.boolean()),
});

export type ApplicationReceipt = z.infer<typeof applicationReceiptSchema>;
export type MessageReceipt = z.infer<typeof messageReceiptSchema>;
export type Receipt = z.infer<typeof receiptSchema>;
