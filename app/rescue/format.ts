import * as z from 'zod/mini';

// A part is an age file around a zip: `manifest.json`, and each entry's file under `files/`.
// Standard tools open both, so the entries outlive any fault in this app.

export const RESCUE_KIND = 'hirebell-rescue';
export const RESCUE_VERSION = 1;
export const MANIFEST_NAME = 'manifest.json';
export const PART_BYTES = 50_000_000;

const rescuedEntrySchema = z.object({
  key: z.string(),
  path: z.string(),
  encoding: z.enum(['multipart', 'json']),
  /** As the outbox would send them, stamps included. */
  fields: z.record(z.string(), z.json()),
  /** `storedAs` is its name in the zip. A file that the tablet could not read is not there. */
  file: z.optional(
    z.object({ field: z.string(), name: z.string(), size: z.int(), storedAs: z.string() }),
  ),
  /** A correction that the server would take for a replay if the first version has arrived. */
  mustArriveFirst: z.optional(z.boolean()),
});

export const envelopeSchema = z.object({ kind: z.literal(RESCUE_KIND), version: z.int() });

export const manifestSchema = z.extend(envelopeSchema, {
  /** The same in every part of one export. */
  exportId: z.string(),
  /** By the tablet's clock. */
  exportedAt: z.string(),
  tabletName: z.string(),
  part: z.int().check(z.positive()),
  parts: z.int().check(z.positive(), z.maximum(10_000)),
  entries: z.array(rescuedEntrySchema),
});

export type RescuedEntry = z.infer<typeof rescuedEntrySchema>;
export type Manifest = z.infer<typeof manifestSchema>;
