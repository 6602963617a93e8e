import { getServiceHealth } from '../contract/follow-up/service-health.ts';
import * as operations from '../contract/follow-up/staff-operations.ts';
import { ApiError, notFound } from '../http/api-error.ts';
import { recordParam } from '../http/record-param.ts';
import { idParam, route, type Route } from '../http/route.ts';
import { abandonedJobs, failingJobs } from '../jobs/failing-jobs.ts';
import { failingServices } from '../jobs/service-health.ts';
import { burstOf } from '../records/burst-hold.ts';
import { unlessErased } from '../records/locked.ts';
import type { Services } from '../services.ts';
import { labelOf, outboundJobs, viewJobs } from './job-views.ts';

export function followUpRoutes(services: Services): Route[] {
  const { store, jobs, records, lookups, features } = services;
  const { db } = store;
  const abandoned = () => abandonedJobs(db, features).select('id').execute();
  return [
    route(getServiceHealth, async () => ({ failing: await failingServices(services) })),

    route(operations.getOverview, async () => ({
      calls: (await lookups.callSetup?.()) ?? null,
      email: (await lookups.emailSetup?.()) ?? null,
      webhook: lookups.webhookSetup?.() ?? null,
      ...(await lookups.workQueues()),
      failedJobs: (await abandoned()).length,
    })),

    route(operations.getFollowUp, async ({ ctx }) => {
      const application = await records.find(db, 'application', idParam(ctx, 'record'));
      const { key } = application ?? (await recordParam(services, ctx, 'message', 'record'));
      const screening = application ? await lookups.screening(db, application) : null;
      return {
        isOn: {
          calls: Boolean(lookups.callSetup),
          email: Boolean(lookups.emailSetup),
          webhook: Boolean(lookups.webhookSetup),
        },
        hasConsent: Boolean(application?.callConsent),
        screening,
        burstId: await burstOf(db, key),
        erasureRequestedAt: application?.erasureRequestedAt ?? null,
        jobs: await viewJobs(services, key, screening),
      };
    }),

    route(operations.retryJob, async ({ ctx, staff }) => {
      const job = await outboundJobs(services)
        .selectAll()
        .where('id', '=', idParam(ctx, 'job'))
        .executeTakeFirst();
      if (!job?.submission_key) throw notFound('job');
      if (job.state === 'held' && staff.role !== 'owner') {
        throw new ApiError('forbidden', 'A restore holds this, and only the owner can let it go.');
      }
      await unlessErased(services, job.submission_key, async ({ trx, note }) => {
        if (!(await jobs.retry(trx, job.id))) {
          throw new ApiError('conflict', 'This is already done or under way.');
        }
        await note('follow-up-retried', `${labelOf(services, job)} was retried.`, staff.name);
      });
    }),

    route(operations.retryFailedJobs, async () => {
      await lookups.resumeCalls?.();
      const failing = await failingJobs(db, features).select('id').execute();
      const ids = new Set([...failing, ...(await abandoned())].map(({ id }) => id));
      let count = 0;
      for (const id of ids) {
        if (await jobs.retry(db, id)) count++;
      }
      return { count };
    }),
  ];
}
