import {
  FIELD_NAMES,
  FINGERPRINTED,
  type FieldName,
} from '../../server/contract/application-fields.ts';
import { formContextSchemas } from '../../server/contract/form-context.ts';
import type { Draft, Entry, FileBytes } from '../../sw/outbox/entry.ts';
import { readEntry } from '../../sw/outbox/read-outbox.ts';

/** A saved entry, opened in its form again. */
export interface Correction {
  entry: Entry;
  file?: FileBytes;
}

export type Content = Pick<Draft, 'fields' | 'file' | 'wording'>;

/** Undefined once the entry has been delivered or discarded. */
export async function loadCorrection(key: string): Promise<Correction | undefined> {
  const { entry, bytes } = await readEntry(key);
  return entry && { entry, file: entry.file && bytes && { name: entry.file.name, bytes } };
}

type FormField = FieldName | 'phoneCountry' | (typeof FINGERPRINTED.message)[number];

export function textOf(correction: Correction | undefined, field: FormField): string {
  const value = correction?.entry.fields[field];
  return typeof value === 'string' ? value : '';
}

const COMPARED_IN_A_REPLAY = [...FINGERPRINTED.application, ...FINGERPRINTED.message, 'cvSize'];
const CHANGEABLE = [...FIELD_NAMES, ...Object.keys(formContextSchemas)];

/**
 * The server answers a known key with its first receipt when only fields outside the fingerprint
 * differ, such as an answer. For such a change that receipt would be a false "delivered".
 */
export function replayWouldHide(before: Content['fields'], after: Content['fields']): boolean {
  const differs = (name: string) => JSON.stringify(before[name]) !== JSON.stringify(after[name]);
  return !COMPARED_IN_A_REPLAY.some(differs) && CHANGEABLE.some(differs);
}
