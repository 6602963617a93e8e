import { read } from '../../sw/database.ts';
import type { Draft, Entry, FileBytes } from '../../sw/outbox/entry.ts';
import { bytesIn, entryIn } from '../../sw/outbox/read-outbox.ts';

/** A saved entry, opened in its form again. */
export interface Correction {
  entry: Entry;
  file?: FileBytes;
}

export type Content = Pick<Draft, 'fields' | 'file'>;

/** Undefined once the entry has been delivered or discarded. */
export function loadCorrection(key: string): Promise<Correction | undefined> {
  return read(async (transaction) => {
    const entry = await entryIn(transaction, key);
    const bytes = await bytesIn(transaction, key);
    const isWhole = entry?.file && bytes?.byteLength === entry.file.size;
    const file = isWhole ? entry.file && { name: entry.file.name, bytes } : undefined;
    return entry && { entry, file };
  });
}

export function textOf(correction: Correction | undefined, field: string): string {
  const value = correction?.entry.fields[field];
  return typeof value === 'string' ? value : '';
}

const COMPARED_IN_A_REPLAY = ['name', 'email', 'phone', 'message'];
const IGNORED_IN_A_REPLAY = ['linkedin', 'role', 'callConsentText'];

/**
 * The server answers a known key with its first receipt even when the LinkedIn address or the
 * consent differs. For such a change that answer would be a false "delivered".
 */
export function replayWouldHide(before: Content['fields'], after: Content['fields']): boolean {
  const differs = (name: string) => before[name] !== after[name];
  return ![...COMPARED_IN_A_REPLAY, 'cvSize'].some(differs) && IGNORED_IN_A_REPLAY.some(differs);
}
