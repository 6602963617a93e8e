import type { Selectable } from 'kysely';
import type { ScreeningView } from '../contract/follow-up/screening.ts';
import type { JobView } from '../contract/follow-up/staff-operations.ts';
import { jobKindsOf } from '../jobs/job-kind.ts';
import { isWithheld } from '../jobs/job.ts';
import type { Facts } from '../records/disclosure.ts';
import type { Services } from '../services.ts';
import type { Db } from '../store/store.ts';
import type { JobTables } from '../store/tables/jobs.ts';

type JobRow = Selectable<JobTables['jobs']>;

export const outboundJobs = ({ store, features }: Services) =>
  store.db.selectFrom('jobs').where('type', 'in', [...jobKindsOf(features).keys()]);

export const labelOf = ({ features }: Services, { type, payload }: JobRow) =>
  jobKindsOf(features).get(type)?.label(JSON.parse(payload)) ?? type;

function stateOf({ state, last_error, attempts }: JobRow): JobView['state'] {
  if (state === 'parked') return 'waiting';
  if (state !== 'pending') return state;
  return last_error && attempts > 0 ? 'retrying' : 'waiting';
}

export async function viewJobs(services: Services, key: string, screening: ScreeningView | null) {
  const kinds = jobKindsOf(services.features);
  const ofRecord = outboundJobs(services).where('submission_key', '=', key);
  const jobs = await ofRecord.selectAll().orderBy('id').execute();
  return jobs
    .filter((job) => kinds.get(job.type)?.isShown?.(stateOf(job), screening) ?? true)
    .map((job) => ({
      jobId: job.id,
      label: labelOf(services, job),
      state: stateOf(job),
      problem: stateOf(job) === 'waiting' ? null : job.last_error,
      isWithheld: job.state === 'failed' && isWithheld(job.last_error),
      at: job.finished_at ?? job.run_at,
    }));
}

export async function discloseJobs(services: Services, db: Db, key: string): Promise<Facts> {
  const ofRecord = db.selectFrom('jobs').where('submission_key', '=', key);
  const jobs = await ofRecord.where('is_outbound', '=', 1).selectAll().orderBy('id').execute();
  return {
    deliveries: jobs.map((job) => ({
      at: job.finished_at ?? job.created_at,
      text: labelOf(services, job),
      state: stateOf(job),
    })),
  };
}
