import * as z from 'zod/mini';
import { after, DAY, HOUR, MINUTE, SECOND, since } from '../../contract/time.ts';
import { JobFailure, type JobHandler } from '../../jobs/job.ts';
import { unlessErased, type Locked } from '../../records/locked.ts';
import { recordJob, type JobOutcome } from '../../records/record-job.ts';
import type { Calling, Context } from '../context.ts';
import { findScreening, setScreening } from '../screening.ts';
import type { ScreeningTables } from '../tables.ts';
import { applyReport } from './apply-report.ts';
import { findAttempt, updateAttempt, type Attempt } from './attempt.ts';
import { LONGEST_ATTEMPT_MS } from './dial-facts.ts';
import { findCall } from './platform-calls.ts';

export const SHORTEST_POLL_MS = 5 * SECOND;
/** Well beyond the request's own time-out, and long enough for the platform's list to catch up. */
const CONFIRM_WITHIN_MS = 2 * MINUTE;
const ANSWERS_WITHIN_MS = 10 * MINUTE;
const GIVE_UP_MS = 3 * DAY;

export const FOLLOW_LABEL = 'Following the call';

const payloadSchema = z.object({ attemptId: z.string(), startedAt: z.string() });

/** Null once there is nothing more to learn. The older the attempt, the more seldom. */
function nextPollAt({ state, started_at, ended_at, answers }: Attempt, now: Date): Date | null {
  const age = since(ended_at ?? started_at, now);
  const isOpen = ended_at
    ? state === 'spoke' && !answers && age < ANSWERS_WITHIN_MS
    : age < GIVE_UP_MS;
  return isOpen ? after(now, Math.min(Math.max(age / 10, SHORTEST_POLL_MS), HOUR)) : null;
}

function whyOverdue({ state, started_at }: Attempt, now: Date): string | null {
  const age = since(started_at, now);
  if (state === 'dialling' && age > CONFIRM_WITHIN_MS) {
    return 'The voice platform has not confirmed the call, so it may or may not have been placed.';
  }
  const isSilent = state === 'placed' && age > LONGEST_ATTEMPT_MS;
  return isSilent ? 'The voice platform took the call, and has not said how it ended.' : null;
}

/** Polls one attempt to its end. This alone finishes a call on a server that no report reaches. */
export function followJob(context: Context, calling: Calling): JobHandler {
  const { store, now, log } = context;

  async function poll(attempt: Attempt) {
    const wanted = {
      name: attempt.id,
      platformId: attempt.platform_id,
      notBefore: attempt.started_at,
    };
    try {
      const report = await findCall(calling, wanted);
      if (report) await applyReport(context, attempt, report);
    } catch (error) {
      if (!(error instanceof JobFailure)) throw error;
      log.warn({ error }, 'call not polled');
    }
  }

  return recordJob(context, {
    label: () => FOLLOW_LABEL,
    concurrency: 4,
    async run(key, { payload }): Promise<JobOutcome> {
      const { attemptId, startedAt } = payloadSchema.parse(payload);
      const attempt = await findAttempt(store.db, attemptId);
      // A refused attempt leaves its name to the next, which has a job of its own.
      // An earlier start is this attempt's own, after the clock was corrected.
      if (!attempt || attempt.started_at > startedAt) return;
      const isOver =
        attempt.ended_at !== null && (attempt.state !== 'spoke' || attempt.answers !== null);
      if (isOver) return;
      await poll(attempt);

      const runAgainAt = await unlessErased(context, key, async (locked) => {
        const polled = await findAttempt(locked.trx, attemptId);
        if (!polled) return null;
        const why = whyOverdue(polled, now());
        if (why) await askPerson(context, locked, polled, why);
        return nextPollAt(polled, now());
      });
      return runAgainAt ? { runAgainAt } : undefined;
    },
  });
}

async function askPerson(
  context: Context,
  locked: Locked<ScreeningTables>,
  attempt: Attempt,
  why: string,
) {
  await updateAttempt(locked.trx, attempt.id, { state: 'unknown' });
  if ((await findScreening(locked.trx, locked.key))?.state !== 'calling') return;
  await setScreening(context, locked, 'unknown', { note: why });
  await locked.note('call-unknown', `${why} A person must check.`);
  await context.emit(locked, 'callInDoubt');
}
