import { randomUUID } from 'node:crypto';
import * as operations from '../../contract/follow-up/staff-operations.ts';
import { ApiError, notFound } from '../../http/api-error.ts';
import { idParam, route, type Route } from '../../http/route.ts';
import { JobFailure } from '../../jobs/job.ts';
import { isErased } from '../../records/submissions.ts';
import { viewScreening } from '../../screening/calls/screening-view.ts';
import type { Context } from '../context.ts';
import { applicationOf, erasureRequestedAt, unlessErased } from '../records.ts';
import { postEvent } from '../../destinations/webhook/post.ts';
import { exhaustedJobs, labelOf, ourJobs, viewJobs } from './job-views.ts';

export function jobRoutes(context: Context): Route[] {
  const { store, jobs, receiver, mailer, calling, now } = context;
  const { db } = store;

  return [
    route(operations.getFollowUp, async ({ ctx }) => {
      const id = idParam(ctx, 'record');
      const submission = await db
        .selectFrom('submissions')
        .selectAll()
        .where('id', '=', id)
        .executeTakeFirst();
      if (!submission || isErased(submission)) throw notFound('record');
      const application = await applicationOf(db, submission.key).executeTakeFirst();
      return {
        isOn: { calls: calling !== null, email: mailer !== null, webhook: receiver !== null },
        hasConsent: Boolean(application?.call_consent_text),
        screening: application ? await viewScreening(db, application) : null,
        erasureRequestedAt: await erasureRequestedAt(db, submission.key),
        jobs: await viewJobs(db, submission.key),
      };
    }),

    route(operations.retryJob, async ({ ctx, staff }) => {
      const job = await ourJobs(db)
        .selectAll()
        .where('id', '=', idParam(ctx, 'job'))
        .executeTakeFirst();
      if (!job?.submission_key) throw notFound('job');
      if (job.state === 'held' && staff.role !== 'owner') {
        throw new ApiError('forbidden', 'A restore holds this, and only the owner can let it go.');
      }
      await unlessErased(context, job.submission_key, async ({ trx, note }) => {
        if (!(await jobs.retry(trx, job.id)))
          throw new ApiError('conflict', 'This is already done or under way.');
        await note('follow-up-retried', `${labelOf(job)} was retried.`, staff.name);
      });
    }),

    route(operations.retryFailedJobs, async () => {
      let count = 0;
      for (const { id } of await exhaustedJobs(db).execute()) {
        if (await jobs.retry(db, id)) count++;
      }
      return { count };
    }),

    route(operations.testWebhook, async () => {
      if (!receiver) throw new ApiError('conflict', 'Set WEBHOOK_URL and WEBHOOK_SECRET first.');
      const event = { type: 'webhook.test', timestamp: now().toISOString(), data: {} };
      try {
        await postEvent(receiver, `msg_${randomUUID()}`, event, now());
        return { isDelivered: true, message: 'The receiver accepted the test event.' };
      } catch (error) {
        if (!(error instanceof JobFailure)) throw error;
        return { isDelivered: false, message: error.message };
      }
    }),
  ];
}
