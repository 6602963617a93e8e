import { APPLICATIONS_PATH } from '../../../server/contract/paths.ts';
import { CV_TO_FOLLOW_FIELD } from '../../../server/contract/submissions.ts';
import type { Fields } from '../../../sw/outbox/entry.ts';
import { readOutbox } from '../../../sw/outbox/read-outbox.ts';

export const MAX_RECENT_APPLICANTS = 30;

export interface Note {
  rating?: number;
  text: string;
}

export interface Remembered {
  name?: string;
  role?: string;
  cvToFollow?: boolean;
  note?: Note;
}

/**
 * What staff need to recognise the last few applicants. It is kept in memory only, so once an
 * entry is delivered the tablet's storage holds nothing personal.
 */
const applicants = new Map<string, Remembered>();

export const recall = (key: string): Remembered => applicants.get(key) ?? {};

export function remember(key: string, details: Remembered): void {
  applicants.set(key, { ...recall(key), ...details });
  for (const old of [...applicants.keys()].slice(0, -MAX_RECENT_APPLICANTS)) applicants.delete(old);
}

export const textIn = (fields: Fields, name: string) =>
  typeof fields[name] === 'string' ? fields[name] : undefined;

export function rememberApplicant(key: string, fields: Fields): void {
  remember(key, {
    name: textIn(fields, 'name'),
    role: textIn(fields, 'role'),
    cvToFollow: fields[CV_TO_FOLLOW_FIELD] === true,
  });
}

export async function rememberWaitingApplicants(): Promise<void> {
  const outbox = await readOutbox('kiosk').catch(() => null);
  for (const { key, path, fields } of outbox?.entries ?? []) {
    if (path === APPLICATIONS_PATH) rememberApplicant(key, fields);
  }
}
