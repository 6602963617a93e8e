import { kindAt } from '../../../app/forms/kinds.ts';
import { KEY_PATTERN, referenceFor } from '../../../server/contract/reference.ts';
import type { Entry } from '../../../sw/outbox/entry.ts';
import { textIn } from '../applicants/applicant-cache.ts';

const DAY_AND_TIME = new Intl.DateTimeFormat(undefined, {
  weekday: 'short',
  hour: 'numeric',
  minute: '2-digit',
});

export function formatCapturedAt(iso: string | undefined): string | undefined {
  const time = Date.parse(iso ?? '');
  return Number.isNaN(time) ? undefined : DAY_AND_TIME.format(time);
}

export const joinDetails = (...parts: (string | undefined | false)[]) =>
  parts.filter(Boolean).join(' · ');

/** A damaged entry may have lost any of its parts. */
export function describeEntry({ key, path, fields }: Entry) {
  const kind = kindAt(path);
  return {
    title: textIn(fields, 'name') || (path && !kind ? 'A private note' : 'An unreadable entry'),
    details: joinDetails(
      kind && KEY_PATTERN.test(key) && `${referenceFor(key)}, ${kind.noun}`,
      formatCapturedAt(textIn(fields, 'capturedAt')),
    ),
  };
}
