import { HOUR, MINUTE } from '../contract/time.ts';
import { rateLimited } from '../http/rate-limit.ts';
import type { Services } from '../services.ts';
import { spend, type Allowance } from '../store/counters.ts';

function inWords(waitMs: number): string {
  if (waitMs > HOUR) return `${Math.ceil(waitMs / HOUR)} hours`;
  return waitMs > MINUTE ? `${Math.ceil(waitMs / MINUTE)} minutes` : 'a minute';
}

/** Refuses once the allowance is spent, and says for how long. */
export async function countAttempt(
  { store, now }: Services,
  allowance: Allowance,
  advice = 'Too many attempts. Try',
): Promise<void> {
  const { isAllowed, resetsAt } = await spend(store.db, allowance, now());
  if (isAllowed) return;
  const waitMs = resetsAt.getTime() - now().getTime();
  throw rateLimited(`${advice} again in ${inWords(waitMs)}.`, waitMs);
}
