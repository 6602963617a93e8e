import type { Selectable } from 'kysely';
import type { ScreeningState } from '../../contract/follow-up/screening.ts';
import type { JobView } from '../../contract/follow-up/staff-operations.ts';
import type { Db } from '../../store/store.ts';
import type { JobTables } from '../../store/tables/jobs.ts';
import { DECIDE_LABEL } from '../../screening/calls/decide-job.ts';
import { DIAL_LABEL } from '../../screening/calls/dial-job.ts';
import { FOLLOW_LABEL } from '../../screening/calls/follow-job.ts';
import { findScreening } from '../../screening/calls/screening.ts';
import { RETRIES_OVER_THREE_DAYS } from '../../jobs/retry-delays.ts';
import { applicantEmailLabel } from '../../email/applicant-email.ts';
import { STAFF_ALERT_LABEL } from '../../email/staff-alerts.ts';
import { JOB_TYPES, type JobType } from '../jobs.ts';
import { webhookLabel } from '../../destinations/webhook/topics.ts';

type JobRow = Selectable<JobTables['jobs']>;

const LABELS = new Map<string, (payload: unknown) => string>([
  ['webhook', webhookLabel],
  ['applicant-email', applicantEmailLabel],
  ['staff-alert', () => STAFF_ALERT_LABEL],
  ['call-dial', () => DIAL_LABEL],
  ['call-follow', () => FOLLOW_LABEL],
  ['call-decide', () => DECIDE_LABEL],
] satisfies [JobType, unknown][]);

export const ourJobs = (db: Db) => db.selectFrom('jobs').where('type', 'in', JOB_TYPES);

/** Those that an outage outlasted. One that was refused or withheld is looked at by itself. */
export const exhaustedJobs = (db: Db) =>
  ourJobs(db)
    .select('id')
    .where('state', '=', 'failed')
    .where('type', '!=', 'call-dial')
    .where('attempts', '>', RETRIES_OVER_THREE_DAYS.length);

export const labelOf = ({ type, payload }: JobRow) =>
  LABELS.get(type)?.(JSON.parse(payload)) ?? type;

function stateOf({ state, last_error, attempts }: JobRow): JobView['state'] {
  if (state !== 'pending') return state;
  return last_error && attempts > 0 ? 'retrying' : 'waiting';
}

/** A call's own jobs are left out while all is well: the screening tells that story. */
function isWorthShowing(job: JobRow, screeningState?: ScreeningState): boolean {
  if (!job.type.startsWith('call-')) return true;
  if (job.type === 'call-dial' && screeningState !== 'queued') return false;
  return stateOf(job) !== 'waiting' && job.state !== 'done';
}

export async function viewJobs(db: Db, key: string): Promise<JobView[]> {
  const jobs = await ourJobs(db)
    .selectAll()
    .where('submission_key', '=', key)
    .orderBy('id')
    .execute();
  const screening = await findScreening(db, key);
  const shown = jobs.filter((job) => isWorthShowing(job, screening?.state));
  return shown.map((job) => ({
    jobId: job.id,
    label: labelOf(job),
    state: stateOf(job),
    problem: stateOf(job) === 'waiting' ? null : job.last_error,
    at: job.finished_at ?? job.run_at,
  }));
}
