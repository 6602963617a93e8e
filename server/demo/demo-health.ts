import type { Context } from 'koa';
import { reportDemoOutcome, type DemoOutcome } from '../contract/demo.ts';
import { DEMO } from '../contract/follow-up/service-health.ts';
import { ApiError } from '../http/api-error.ts';
import { addressOf, perMinuteLimit } from '../http/rate-limit.ts';
import { route, type Route } from '../http/route.ts';
import { clearFault, raiseFault, type Fault } from '../jobs/faults.ts';
import type { Services } from '../services.ts';
import { isCounted } from '../store/counters.ts';

/** The server hears whether a call starts. Only the visitor's browser hears what follows. */
export const START_FAULT: Fault = { name: 'demo-start', service: DEMO };
export const CALL_FAULT: Fault = { name: 'demo-call', service: DEMO };

const REPORTS_PER_MINUTE = 10;

const CAUSES: Record<Exclude<DemoOutcome, 'answered'>, string> = {
  'end-of-life':
    'Daily has retired the version of its library that this release uses. Upgrade Hirebell.',
  'not-allowed': 'Daily did not let a visitor into the call. Check the Vapi account.',
  'no-room': 'Daily could not find the room that Vapi made for the call.',
  'assistant-failed': "Vapi ended a call with an error. The call's log in Vapi has the reason.",
};

export const callsFrom = (ctx: Context) => `demo calls from ${addressOf(ctx)}`;

export function explainNoStart(status: number, reason: string): string {
  if (status === 0) return 'Vapi cannot be reached.';
  if (status === 401 || status === 403) return 'Vapi refused VAPI_PUBLIC_KEY.';
  const detail = status < 500 ? `: ${reason.slice(0, 300).replace(/\.$/, '')}` : '';
  return `Vapi did not start a call (${status})${detail}.`;
}

export function demoOutcomeRoute({ store: { db }, now }: Services): Route {
  const limit = perMinuteLimit(REPORTS_PER_MINUTE, 'Too many reports. Please try again later.');
  return route(reportDemoOutcome, async ({ ctx, body: { outcome } }) => {
    await limit(addressOf(ctx));
    if (!(await isCounted(db, callsFrom(ctx), now()))) {
      throw new ApiError('forbidden', 'Only an address that has just made a demo call can report.');
    }
    if (outcome === 'answered') await clearFault(db, CALL_FAULT);
    else await raiseFault(db, CALL_FAULT, CAUSES[outcome], now());
  });
}
