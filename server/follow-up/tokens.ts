import { createHash, createHmac } from 'node:crypto';
import { secretNamed } from '../store/secrets.ts';
import type { Db } from '../store/store.ts';

type Purpose = 'applicant-link' | 'cv-link' | 'call-reports';

/** 128 bits in hex, which no mail program trims. Each purpose has a secret of its own. */
export async function sign(db: Db, purpose: Purpose, ...parts: (string | number)[]) {
  const secret = await secretNamed(db, `follow-up.${purpose}`);
  return createHmac('sha256', secret).update(JSON.stringify(parts)).digest('hex').slice(0, 32);
}

/** A UUID that the same parts give again, after a retry or a restore, and that reveals none. */
export function stableId(...parts: (string | number)[]): string {
  const hex = createHash('sha256').update(JSON.stringify(parts)).digest('hex');
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
}
