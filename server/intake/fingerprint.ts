import { FINGERPRINTED } from '../contract/application-fields.ts';
import { tidyAddress, tidyLine, tidyParagraphs } from '../contract/typed-text.ts';
import type { SubmissionKind } from '../store/tables/records.ts';
import { hashOf } from '../tokens.ts';

// A fingerprint tells a replay from a reused key, for ever. Stored ones cannot be recomputed under
// new rules, so nothing here may change, and neither may these tidying functions. A test pins both.
const TIDY = { name: tidyLine, email: tidyAddress, phone: tidyAddress, message: tidyParagraphs };

function fingerprint(kind: SubmissionKind, fields: Record<string, unknown>, ...more: unknown[]) {
  const parts = FINGERPRINTED[kind].map((name) => {
    const value = fields[name];
    return typeof value === 'string' ? TIDY[name](value).normalize('NFC') : null;
  });
  return hashOf(JSON.stringify([kind, ...parts, ...more]), 'hex');
}

export const applicationFingerprint = (fields: Record<string, unknown>, cvSha256?: string) =>
  fingerprint('application', fields, cvSha256 ?? null);

export const messageFingerprint = (fields: Record<string, unknown>) =>
  fingerprint('message', fields);
