import { createHash, randomBytes } from 'node:crypto';

export const DAY_MS = 24 * 60 * 60_000;

export const newToken = () => randomBytes(32).toString('base64url');

export const hashOfToken = (token: string) =>
  createHash('sha256').update(token).digest('base64url');

export const daysAfter = (now: Date, days: number) =>
  new Date(now.getTime() + days * DAY_MS).toISOString();
