import * as z from 'zod/mini';
import { after } from '../../contract/time.ts';
import type { JobHandler } from '../../jobs/job.ts';
import { RETRIES_OVER_THREE_DAYS } from '../../jobs/retry-delays.ts';
import type { Services } from '../../services.ts';
import type { Trx } from '../../store/store.ts';
import type { Calling } from '../context.ts';
import type { ScreeningTables } from '../tables.ts';
import { attemptsOf } from './attempt.ts';
import { LONGEST_ATTEMPT_MS } from './dial-facts.ts';
import { deleteCall } from './platform-calls.ts';

const payloadSchema = z.object({
  name: z.string(),
  platformId: z.nullable(z.string()),
  notBefore: z.string(),
});

/** The platform has its own copy of each transcript. These jobs outlive the erased key. */
export async function queueForgetting(
  { jobs }: Services<ScreeningTables>,
  trx: Trx<ScreeningTables>,
  key: string,
): Promise<void> {
  for (const attempt of await attemptsOf(trx, key)) {
    await jobs.add(trx, {
      type: 'call-forget',
      payload: { name: attempt.id, platformId: attempt.platform_id, notBefore: attempt.started_at },
      isOutbound: true,
      // A call that is under way would write its transcript afterwards.
      runAt: attempt.ended_at ? undefined : after(attempt.started_at, LONGEST_ATTEMPT_MS),
    });
  }
}

export function forgetJob(calling: Calling): JobHandler {
  return {
    retryDelaysMs: RETRIES_OVER_THREE_DAYS,
    run: ({ payload }) => deleteCall(calling, payloadSchema.parse(payload)),
  };
}
