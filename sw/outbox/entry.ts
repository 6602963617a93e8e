import * as z from 'zod/mini';
import { errorBodySchema } from '../../server/contract/errors.ts';
import { receiptSchema, type Receipt } from '../../server/contract/receipts.ts';

const sourceSchema = z.enum(['site', 'kiosk']);
const fieldsSchema = z.record(z.string(), z.json());

const refusalSchema = z.extend(errorBodySchema, {
  /** With `key-reused`: the receipt of the earlier revision that did arrive. */
  receipt: z.optional(receiptSchema),
});

const stallSchema = z.object({
  cause: z.string(),
  /** The cause, as a sentence for a person. */
  message: z.string(),
  failures: z.int(),
  timeouts: z.int(),
  /** The device's clock at the failure: other senders use it as a hint, since it may be wrong. */
  at: z.number(),
  waitMs: z.number(),
  /** The wait is the server's `Retry-After`. */
  waitWasAsked: z.boolean(),
});

/** Loose, so that a sender keeps what a later release has added. */
export const entrySchema = z.looseObject({
  format: z.int(),
  key: z.string(),
  revision: z.int(),
  /** The order of saving. It is a counter, because the device's clock may jump. */
  position: z.int(),
  source: sourceSchema,
  path: z.string().check(z.regex(/^\/api\//)),
  encoding: z.enum(['multipart', 'json']),
  fields: fieldsSchema,
  file: z.optional(z.object({ field: z.string(), name: z.string(), size: z.int() })),
  /** The questions as the form showed them, for a correction. It is never sent. */
  wording: z.optional(z.unknown()),
  /** Only fields outside the fingerprint changed, so a replayed receipt means the change was lost. */
  mustArriveFirst: z.optional(z.boolean()),
  /** Known once an earlier revision has arrived. */
  earlierReceipt: z.optional(receiptSchema),
  /** Why the last attempt has to be repeated. */
  stall: z.catch(z.optional(stallSchema), undefined),
  /** Set while the entry is parked: it is not sent again until it is corrected. */
  refusal: z.optional(refusalSchema),
});

/** All that is kept of a delivered entry. None of it is personal. */
export const deliveredSchema = z.object({
  format: z.int(),
  key: z.string(),
  revision: z.int(),
  source: sourceSchema,
  path: z.string(),
  receipt: receiptSchema,
  stamps: fieldsSchema,
  /** The device's clock when the receipt came with a `screeningUrl`, which it keeps for a day. */
  linkKeptAt: z.optional(z.number()),
  /** The site has shown this receipt to its visitor. */
  seen: z.optional(z.boolean()),
});

export type Source = z.infer<typeof sourceSchema>;
export type Fields = z.infer<typeof fieldsSchema>;
export type Refusal = z.infer<typeof refusalSchema>;
export type Stall = z.infer<typeof stallSchema>;
export type Entry = z.infer<typeof entrySchema>;
export type Delivered = z.infer<typeof deliveredSchema>;

export interface FileBytes {
  name: string;
  bytes: ArrayBuffer;
}

/** What a form hands to the outbox. Saving a key again is a correction. */
export interface Draft extends Pick<Entry, 'key' | 'source' | 'path' | 'fields' | 'wording'> {
  file?: FileBytes & { field: string };
  mustArriveFirst?: boolean;
}

export const FORMAT = 1;

export const DAMAGED: Refusal = {
  code: 'damaged',
  message: 'Part of it can no longer be read from this device’s storage, so it cannot be sent.',
};

const remainsSchema = z.object({
  revision: z.catch(z.int(), 0),
  source: z.catch(z.optional(sourceSchema), undefined),
  path: z.catch(z.string(), ''),
  fields: z.catch(fieldsSchema, {}),
});

/** Never fails: what cannot be read becomes a parked entry with whatever is left of it. */
export function toEntry(key: string, stored: unknown, likelySource: Source): Entry {
  const entry = entrySchema.safeParse(stored).data;
  if (entry?.key === key) return entry;
  const remains = remainsSchema.safeParse(stored).data ?? remainsSchema.parse({});
  return {
    ...remains,
    format: FORMAT,
    key,
    position: 0,
    source: remains.source ?? likelySource,
    encoding: 'json',
    refusal: DAMAGED,
  };
}

export const withoutLink = ({ screeningUrl: _link, ...receipt }: Receipt): Receipt => receipt;

export const isWaiting = (entry: Entry) => !entry.refusal;
