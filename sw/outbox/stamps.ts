import { APPLICATIONS_PATH, MESSAGES_PATH } from '../../server/contract/paths.ts';
import { stampSchemas } from '../../server/contract/submissions.ts';
import type { Tablet } from '../tablet.ts';
import type { Fields } from './entry.ts';

/** Applications and messages take a place in a tablet's sequence; a recruiter's note does not. */
export function isCounted({ path }: { path: string }): boolean {
  return path === APPLICATIONS_PATH || path === MESSAGES_PATH;
}

export function clockStamps(): Fields {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  return { capturedAt: new Date().toISOString(), ...(timeZone && { timeZone }) };
}

export function tabletStamps({ tabletId, eventId }: Tablet): Fields {
  return { tabletId, ...(eventId !== null && { eventId }) };
}

export function stampsOf(fields: Fields): Fields {
  return Object.fromEntries(
    Object.entries(fields).filter(([name]) => Object.hasOwn(stampSchemas, name)),
  );
}
