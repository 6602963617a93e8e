import type { Context } from 'koa';
import * as z from 'zod/mini';
import { startDemoCall, webCallSchema, type WebCall } from '../contract/demo.ts';
import { HOUR, MINUTE } from '../contract/time.ts';
import { ApiError } from '../http/api-error.ts';
import { rateLimited } from '../http/rate-limit.ts';
import { route, type Route } from '../http/route.ts';
import { connectPlatform, type PlatformResponse } from '../http/vapi.ts';
import { clearFault, raiseFault } from '../jobs/faults.ts';
import type { Services } from '../services.ts';
import { refund, spend, type Allowance } from '../store/counters.ts';
import { callsFrom, explainNoStart, START_FAULT } from './demo-health.ts';
import { MAX_DURATION_SECONDS, NOTHING_RECORDED } from './recruiter.ts';
import type { DemoSettings } from './settings.ts';

const BUSY_WAIT_MS = MINUTE;
const ALL_CALLS = 'demo calls';

const blockedSchema = z.object({
  subscriptionLimits: z.object({ concurrencyBlocked: z.literal(true) }),
});

export function demoCallRoute(services: Services, settings: DemoSettings): Route {
  const { store, log, now, publicUrl } = services;

  async function spendOrRefuse(allowance: Allowance, message: string): Promise<void> {
    const { isAllowed, resetsAt } = await spend(store.db, allowance, now());
    if (isAllowed) return;
    await refund(store.db, allowance.name);
    throw rateLimited(message, resetsAt.getTime() - now().getTime());
  }

  /** The address comes first, so that one caller's refused tries cannot use up the day. */
  async function spendAllowances(ctx: Context): Promise<void> {
    await spendOrRefuse(
      {
        name: callsFrom(ctx),
        limit: settings.DEMO_CALLS_PER_HOUR,
        windowMs: HOUR,
      },
      'This address has made its demo calls for the hour. Please try again later.',
    );
    await spendOrRefuse(
      { name: ALL_CALLS, limit: settings.DEMO_CALLS_PER_DAY, windowMs: 24 * HOUR },
      "Today's demo calls are used up. Please try again tomorrow.",
    );
  }

  async function roomFrom(answer: PlatformResponse): Promise<WebCall> {
    const busy = isBusy(answer);
    const room = answer.ok && !busy ? webCallSchema.safeParse(answer.body).data : undefined;
    if (room) {
      await clearFault(store.db, START_FAULT);
      return room;
    }

    const { status, reason } = answer.ok ? { status: 201, reason: 'no room to join' } : answer;
    log.warn({ status, reason }, 'The voice platform did not start a demo call');
    if (!busy) await raiseFault(store.db, START_FAULT, explainNoStart(status, reason), now());
    // Nobody can join this call, so it cannot run up the cost that the daily cap is there for.
    await refund(store.db, ALL_CALLS);
    throw busy
      ? rateLimited('All demo lines are busy. Please try again shortly.', BUSY_WAIT_MS)
      : new ApiError('unavailable', 'The voice platform could not start the call.');
  }

  return route(startDemoCall, async ({ ctx }) => {
    const { VAPI_API_URL, VAPI_PUBLIC_KEY, VAPI_ASSISTANT_ID } = settings;
    if (!VAPI_PUBLIC_KEY || !VAPI_ASSISTANT_ID) {
      throw new ApiError('unavailable', 'The live demo is not set up on this server.');
    }
    // Another site could otherwise spend the day's calls through its own visitors' browsers.
    if (ctx.get('Sec-Fetch-Site') === 'cross-site') {
      throw new ApiError('forbidden', 'A demo call can only be started from this site.');
    }
    await spendAllowances(ctx);

    const platform = connectPlatform(VAPI_API_URL, VAPI_PUBLIC_KEY);
    const answer = await platform({
      method: 'POST',
      path: '/call/web',
      // A public key can be limited to a list of origins.
      headers: { Origin: publicUrl() },
      body: {
        assistantId: VAPI_ASSISTANT_ID,
        assistantOverrides: {
          maxDurationSeconds: MAX_DURATION_SECONDS,
          artifactPlan: NOTHING_RECORDED,
        },
      },
    });
    return roomFrom(answer);
  });
}

function isBusy(answer: PlatformResponse): boolean {
  if (answer.ok) return blockedSchema.safeParse(answer.body).success;
  return answer.status === 429 || /concurren/i.test(answer.reason);
}
