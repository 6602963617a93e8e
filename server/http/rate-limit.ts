import type { Context } from 'koa';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { ApiError } from './api-error.ts';
import type { Sender } from './callers.ts';

/** The caller's address. One subscriber has a whole IPv6 /64, so that is counted as one. */
export function addressOf({ ip }: Pick<Context, 'ip'>): string {
  if (!ip.includes(':') || ip.includes('.')) return ip.replace(/^::ffff:|:\d+$/gi, '');
  const [head = [], tail = []] = ip.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => '0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}

/** A hall shares one address, so a paired tablet and a member of staff are counted by themselves. */
export function countedAs(ctx: Context, sender: Sender): string {
  if (sender.kind === 'tablet') return `tablet ${sender.tablet.tabletId}`;
  return sender.kind === 'staff' ? `staff ${sender.staff.userId}` : addressOf(ctx);
}

export function rateLimited(message: string, waitMs: number): ApiError {
  const retryAfterSeconds = Math.max(1, Math.ceil(waitMs / 1000));
  return new ApiError('rate-limited', message, { retryAfterSeconds });
}

/**
 * Counts in this process, which is enough against floods. A limit that guards money or a
 * password must hold across instances: see `store/counters.ts`. A limit of 0 is off.
 */
export function perMinuteLimit(limit: number, message: string): (who: string) => Promise<void> {
  const limiter = new RateLimiterMemory({ points: limit, duration: 60 });
  return async (who) => {
    if (limit === 0) return;
    try {
      await limiter.consume(who);
    } catch (refusal) {
      throw refusal instanceof RateLimiterRes
        ? rateLimited(message, refusal.msBeforeNext)
        : refusal;
    }
  };
}
