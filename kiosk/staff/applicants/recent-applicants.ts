import { APPLICATIONS_PATH } from '../../../server/contract/paths.ts';
import { referenceFor } from '../../../server/contract/reference.ts';
import type { Outbox } from '../../../sw/outbox/read-outbox.ts';
import { cvLinkFor } from '../../pairing/cv-link.ts';
import type { Settings } from '../../settings/settings.ts';
import { formatCapturedAt, joinDetails } from '../delivery/describe-entry.ts';
import { MAX_RECENT_APPLICANTS, recall, recallNote, textIn, type Note } from './applicant-cache.ts';

export interface RecentApplicant {
  key: string;
  title: string;
  details: string;
  /** For someone whose screen cleared before they had scanned it. */
  cvLink?: string;
  hasNote: boolean;
  /** Unknown once it has been delivered and the app has been closed. */
  note?: Note;
}

/** Newest first, by the tablet's sequence and never by its clock. */
export function recentApplicants(outbox: Outbox, settings: Settings): RecentApplicant[] {
  const delivered = outbox.delivered.map(({ key, path, stamps }) => ({
    key,
    path,
    fields: stamps,
  }));
  return [...outbox.entries, ...delivered]
    .map(({ key, path, fields }) => ({ key, path, fields, sequence: Number(fields.sequence) }))
    .filter(
      ({ path, sequence }) => path === APPLICATIONS_PATH && sequence > settings.startedAtSequence,
    )
    .sort((a, b) => b.sequence - a.sequence)
    .slice(0, MAX_RECENT_APPLICANTS)
    .map(({ key, fields, sequence }) => {
      const { name = textIn(fields, 'name'), role, cvToFollow } = recall(key);
      return {
        key,
        title: name ?? `Applicant ${sequence}`,
        details: joinDetails(
          referenceFor(key),
          formatCapturedAt(textIn(fields, 'capturedAt')),
          role,
        ),
        // After a restart the tablet cannot tell who came without a CV, so it offers everyone's link.
        cvLink: cvToFollow === false ? undefined : cvLinkFor(settings, key),
        hasNote: key in settings.noteRevisions,
        note: recallNote(key),
      };
    });
}
