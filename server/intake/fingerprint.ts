import { createHash } from 'node:crypto';
import { tidyAddress, tidyLine, tidyParagraphs } from '../contract/typed-text.ts';

const tidied = (value: unknown, tidy: (text: string) => string) =>
  typeof value === 'string' ? tidy(value).normalize('NFC') : null;

const hash = (parts: (string | null)[]) =>
  createHash('sha256').update(JSON.stringify(parts)).digest('hex');

// A fingerprint tells a replay from a reused key, for ever. Stored ones cannot be recomputed
// under new rules, so what goes into one must never change.

export function applicationFingerprint(fields: Record<string, unknown>, cvSha256?: string): string {
  return hash([
    'application',
    tidied(fields.name, tidyLine),
    tidied(fields.email, tidyAddress),
    tidied(fields.phone, tidyAddress),
    cvSha256 ?? null,
  ]);
}

export function messageFingerprint(fields: Record<string, unknown>): string {
  return hash([
    'message',
    tidied(fields.name, tidyLine),
    tidied(fields.email, tidyAddress),
    tidied(fields.message, tidyParagraphs),
  ]);
}
