import { NOTES_PATH } from '../../../server/contract/events/note.ts';
import { APPLICATIONS_PATH } from '../../../server/contract/paths.ts';
import { CV_TO_FOLLOW_FIELD } from '../../../server/contract/submissions.ts';
import type { Entry, Fields } from '../../../sw/outbox/entry.ts';
import { readOutbox } from '../../../sw/outbox/read-outbox.ts';
import { readKioskTablet } from '../../settings/settings.ts';

export const MAX_RECENT_APPLICANTS = 30;

export interface Note {
  rating?: number;
  text: string;
}

export interface Remembered {
  name?: string;
  role?: string;
  cvToFollow?: boolean;
}

/**
 * What staff need to recognise the last few applicants. It is kept in memory only, so once an
 * entry is delivered the tablet's storage holds nothing personal.
 */
const applicants = new Map<string, Remembered>();
const notes = new Map<string, Note>();

export const recall = (key: string): Remembered => applicants.get(key) ?? {};
export const recallNote = (key: string) => notes.get(key);
export const rememberNote = (key: string, note: Note) => keepLatest(notes, key, note);

function keepLatest<Value>(cache: Map<string, Value>, key: string, value: Value): void {
  cache.delete(key);
  cache.set(key, value);
  for (const old of [...cache.keys()].slice(0, -MAX_RECENT_APPLICANTS)) cache.delete(old);
}

export const textIn = (fields: Fields, name: string) =>
  typeof fields[name] === 'string' ? fields[name] : undefined;

export function rememberApplicant(key: string, fields: Fields): void {
  keepLatest(applicants, key, {
    name: textIn(fields, 'name'),
    role: textIn(fields, 'role'),
    cvToFollow: fields[CV_TO_FOLLOW_FIELD] === true,
  });
}

/** A note counts only if it is the latest revision: a later one may have been delivered. */
export function rememberEntries(entries: Entry[], noteRevisions: Record<string, number>): void {
  for (const { key, path, fields } of entries) {
    if (path === APPLICATIONS_PATH) rememberApplicant(key, fields);
  }
  for (const { path, fields } of entries) {
    const key = textIn(fields, 'applicationKey') ?? '';
    if (path !== NOTES_PATH || fields.revision !== noteRevisions[key]) continue;
    const rating = typeof fields.rating === 'number' ? fields.rating : undefined;
    rememberNote(key, { rating, text: textIn(fields, 'text') ?? '' });
  }
}

export async function rememberWaitingApplicants(): Promise<void> {
  const stored = await Promise.all([readOutbox('kiosk'), readKioskTablet()]).catch(() => null);
  if (stored) rememberEntries(stored[0].entries, stored[1]?.settings.noteRevisions ?? {});
}
