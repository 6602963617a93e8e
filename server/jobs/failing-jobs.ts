import type { ExpressionBuilder } from 'kysely';
import type { Services } from '../services.ts';
import type { CoreTables, Db } from '../store/store.ts';
import { jobKindsOf } from './job-kind.ts';
import { dueAt } from './leases.ts';
import { RETRIES_OVER_THREE_DAYS } from './retry-delays.ts';

type Jobs = ExpressionBuilder<CoreTables, 'jobs'>;
type Features = Services['features'];

function isFailedAndRetriable(job: Jobs, features: Features) {
  const kinds = [...jobKindsOf(features)];
  const types = kinds.flatMap(([type, { isRetriedAlone }]) => (isRetriedAlone ? [] : type));
  return job('state', '=', 'failed').and(job('type', 'in', types));
}

/** It ended at its service's fault, and not later, as one that the owner discards does. */
const endedByFault = (job: Jobs) => job('fault_at', '=', job.ref('finished_at'));

/** Those that a service holds up. An index has these alone, so finished jobs cost nothing. */
export function failingJobs(db: Db, features: Features) {
  const typesThatAreOn = features.flatMap(({ jobs = {} }) => Object.keys(jobs));
  return db
    .selectFrom('jobs')
    .where('failing_since', 'is not', null)
    .where('type', 'in', typesThatAreOn)
    .where((job) =>
      job('state', '=', 'pending').or(isFailedAndRetriable(job, features).and(endedByFault(job))),
    );
}

/** Those that an outage outlasted or a service turned away. A bounce is looked at by itself. */
export const abandonedJobs = (db: Db, features: Features) =>
  db
    .selectFrom('jobs')
    .where((job) => isFailedAndRetriable(job, features))
    .where((job) => endedByFault(job).or('attempts', '>', RETRIES_OVER_THREE_DAYS.length));

/**
 * A job of this type went through. Those that wait out a long delay get an extra try at once, and
 * those that were abandoned stop counting against the service.
 */
export async function noteSuccess(db: Db, type: string, now: Date): Promise<void> {
  const failing = db
    .updateTable('jobs')
    .where('failing_since', 'is not', null)
    .where('type', '=', type);
  await failing
    .set((job) => ({
      ...dueAt(now, now),
      early_at: null,
      attempts: job('attempts', '-', 1),
    }))
    .where('lease', 'is', null)
    .where('early_at', '<=', now.toISOString())
    .where('run_at', '>', now.toISOString())
    .execute();
  await failing.set({ failing_since: null }).where('finished_at', 'is not', null).execute();
}
