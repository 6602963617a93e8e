import * as z from 'zod/mini';
import { UNKNOWN_FIELDS } from '../contract/limits.ts';
import { stampSchemas, type Stamps } from '../contract/submissions.ts';

export interface ExtraFields {
  stamps: Stamps;
  /** JSON, or null when there are none. */
  unknownFields: string | null;
}

const STAMPS = new Map<string, z.ZodMiniType>(Object.entries(stampSchemas));

/** Sorts what came beside the form's own fields. Nothing here can refuse a submission. */
export function sortExtraFields(
  fields: Record<string, unknown>,
  formFields: string[],
): ExtraFields {
  const stamps: Record<string, unknown> = {};
  const unknown: [string, unknown][] = [];
  let room: number = UNKNOWN_FIELDS.maxCharacters;

  for (const [name, value] of Object.entries(fields)) {
    if (formFields.includes(name)) continue;
    const stamp = STAMPS.get(name)?.safeParse(value);
    if (stamp?.success) {
      stamps[name] = stamp.data;
      continue;
    }
    const size = name.length + sizeAsJson(value);
    if (size > room || unknown.length === UNKNOWN_FIELDS.maxCount) continue;
    room -= size;
    unknown.push([name, value]);
  }
  const unknownFields = unknown.length > 0 ? JSON.stringify(Object.fromEntries(unknown)) : null;
  return { stamps, unknownFields };
}

function sizeAsJson(value: unknown): number {
  try {
    return JSON.stringify(value).length;
  } catch {
    // Nested deeper than the stack allows.
    return Infinity;
  }
}
