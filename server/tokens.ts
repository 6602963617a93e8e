import { createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { secretNamed } from './store/secrets.ts';
import type { Db } from './store/store.ts';

export const newToken = () => randomBytes(32).toString('base64url');

const digest = (text: string) => createHash('sha256').update(text).digest();

/** What is stored in a token's place. A table keeps the encoding that it was released with. */
export const hashOf = (token: string, encoding: 'base64url' | 'hex' = 'base64url') =>
  digest(token).toString(encoding);

/** Compares in constant time. Hashing first hides the length too. */
export function isSameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(digest(given), digest(expected));
}

/** Signs with a secret that only the server has. Each purpose has a secret of its own. */
export async function signFor(db: Db, purpose: string, ...parts: (string | number)[]) {
  // Links in sent emails were signed with secrets of these names.
  const secret = await secretNamed(db, `follow-up.${purpose}`);
  // The same as the contract's `sign`, which is slower, and every receipt waits for this.
  return createHmac('sha256', secret).update(JSON.stringify(parts)).digest('hex').slice(0, 32);
}

/** A UUID that the same parts give again, after a retry or a restore, and that reveals none. */
export function stableId(...parts: (string | number)[]): string {
  const hex = hashOf(JSON.stringify(parts), 'hex');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}
