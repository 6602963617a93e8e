import { randomUUID } from 'node:crypto';
import type { Context } from 'koa';
import { IDEMPOTENCY_HEADER } from '../contract/paths.ts';
import { KEY_PATTERN } from '../contract/reference.ts';
import { invalidFields } from './api-error.ts';

/** The sender's key in lower case, or a new one for a caller that sent none. */
export function idempotencyKey(ctx: Context): string {
  // The IETF draft puts the value in quotes; most clients do not.
  const key = ctx.get(IDEMPOTENCY_HEADER).replace(/^"(.*)"$/, '$1');
  if (key === '') return randomUUID();
  if (KEY_PATTERN.test(key)) return key.toLowerCase();
  throw invalidFields({ [IDEMPOTENCY_HEADER]: `${IDEMPOTENCY_HEADER} must be a UUID.` });
}
