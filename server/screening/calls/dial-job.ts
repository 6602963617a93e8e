import {
  REPORT_ATTEMPT_HEADER,
  REPORT_SECRET_HEADER,
  reportCall,
} from '../../contract/follow-up/service-operations.ts';
import type { JobHandler } from '../../jobs/job.ts';
import { unlessErased, type Locked } from '../../records/locked.ts';
import { recordJob, type JobOutcome } from '../../records/record-job.ts';
import type { Calling, Context } from '../context.ts';
import { saved } from '../saved-settings.ts';
import { findScreening, setScreening } from '../screening.ts';
import type { ScreeningTables } from '../tables.ts';
import { pauseForFault } from './account.ts';
import { applyReport } from './apply-report.ts';
import { screeningAssistant } from './assistant.ts';
import { findAttempt } from './attempt.ts';
import { claimAttempt, type Caution, type Claimed } from './claim-attempt.ts';
import { findCall, placeCall } from './platform-calls.ts';
import { reportSecret } from './report-route.ts';

export const DIAL_LABEL = 'The screening call';

export function dialJob(context: Context, calling: Calling): JobHandler {
  const runningSince = context.now().toISOString();
  const claim = (key: string, looked?: Caution['looked']) =>
    unlessErased(context, key, (locked) =>
      claimAttempt(context, locked, calling, { runningSince, looked }),
    );

  return recordJob(context, {
    label: () => DIAL_LABEL,
    concurrency: 4,
    isAutomatic: true,

    async run(key): Promise<JobOutcome> {
      // Fetched first, so that nothing stands between the last check for a stop and the request.
      const secret = await reportSecret(context.store.db);
      let step = await claim(key);
      while (step?.kind === 'look-first') {
        const { name } = step.wanted;
        const found = await findCall(calling, step.wanted);
        step = await claim(key, { name, isFound: found !== undefined });
        if (found) return applyReport(context, { id: name, submission_key: key }, found);
      }
      if (step?.kind === 'wait') return { runAgainAt: step.until };
      if (step?.kind === 'claimed') return dial(context, calling, key, step, secret);
    },

    async onFailed(locked, reason) {
      const screening = await findScreening(locked.trx, locked.key);
      if (screening?.state === 'queued')
        await setScreening(context, locked, 'not-called', { note: reason });
    },
  });
}

async function dial(
  context: Context,
  calling: Calling,
  key: string,
  claimed: Claimed,
  secret: string,
): Promise<JobOutcome> {
  const { name, number } = claimed;
  const reportTo = {
    url: context.publicUrl() + reportCall.path,
    headers: { [REPORT_SECRET_HEADER]: secret, [REPORT_ATTEMPT_HEADER]: name },
  };
  const assistant = screeningAssistant({
    ...calling,
    ...claimed,
    reportTo,
  });
  const dialled = await placeCall(calling, name, number, assistant);
  const tell = (type: string, summary: string) =>
    unlessErased(context, key, ({ note }) => note(type, summary));

  if (dialled.kind === 'account-fault') {
    await context.store.transaction((trx) => pauseForFault(trx, dialled.cause, context.now()));
    await unlessErased(context, key, (locked) => takeBack(context, locked, name));
    return { runAgainAt: context.now() };
  }
  if (dialled.kind === 'refused') {
    await unlessErased(context, key, (locked) => takeBack(context, locked, name));
    throw dialled.failure;
  }
  if (dialled.kind === 'unsure') {
    await tell('call-unconfirmed', `${dialled.why} Checking whether the call was placed.`);
    return;
  }
  await applyReport(context, { id: name, submission_key: key }, dialled.report);
  const { db } = context.store;
  if (dialled.lines !== undefined) await saved.accountLines.write(db, dialled.lines);
  if (dialled.isShortOfLines) {
    await saved.linesFullAt.write(db, context.now().toISOString());
    await tell('call-waiting', 'The voice platform had no free line for it.');
  }
}

/** An attempt that certainly never rang counts for nothing, and is not kept. */
async function takeBack(context: Context, locked: Locked<ScreeningTables>, name: string) {
  const { trx } = locked;
  if ((await findAttempt(trx, name))?.state !== 'dialling') return;
  await trx.deleteFrom('call_attempts').where('id', '=', name).execute();
  await setScreening(context, locked, 'queued');
}
