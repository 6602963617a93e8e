import { CALLS, type FailingService } from '../contract/follow-up/service-health.ts';
import { damagedCvsTrouble } from '../records/damaged-cvs.ts';
import type { Services } from '../services.ts';
import { failingJobs } from './failing-jobs.ts';
import { jobKindsOf } from './job-kind.ts';

async function heldUpByJobs({ store: { db }, features, now }: Services): Promise<FailingService[]> {
  const kinds = [...jobKindsOf(features)];
  const failing = failingJobs(db, features);
  const groups = await failing
    .select(({ fn }) => [
      'type',
      'last_error',
      fn.countAll<number>().as('count'),
      fn.min<string>('failing_since').as('since'),
      fn.max<string>('fault_at').as('latest'),
    ])
    .groupBy(['type', 'last_error'])
    .orderBy('latest', 'desc')
    .execute();

  const found: FailingService[] = [];
  const services = new Map(
    kinds.flatMap(([, { service }]) => (service ? [[service.id, service]] : [])),
  );
  for (const [id, service] of services) {
    const types = kinds.flatMap(([type, kind]) => (kind.service?.id === id ? type : []));
    const own = groups.filter(({ type }) => types.includes(type));
    const [latest] = own;
    if (!latest) continue;
    const untried = await db
      .selectFrom('jobs')
      .select(db.fn.countAll<number>().as('count'))
      .where('state', '=', 'pending')
      .where('type', 'in', types)
      .where('run_at', '<=', now().toISOString())
      .where('failing_since', 'is', null)
      .executeTakeFirstOrThrow();
    found.push({
      ...service,
      cause: latest.last_error ?? '',
      since: own.map(({ since }) => since).reduce(earlier),
      waiting: own.reduce((sum, { count }) => sum + count, untried.count),
      canRetry: true,
    });
  }
  return found;
}

async function raisedFaults({ store: { db } }: Services): Promise<FailingService[]> {
  const faults = await db
    .selectFrom('service_faults')
    .select(['service_id as id', 'service_name as name', 'cause', 'since'])
    .orderBy('since')
    .execute();
  return faults.map((fault) => ({ ...fault, waiting: 0, canRetry: false }));
}

const earlier = (a: string, b: string) => (a < b ? a : b);

/** Every service that is failing, once each. The desk polls this, so it reads no finished job. */
export async function failingServices(services: Services): Promise<FailingService[]> {
  const pause = await services.lookups.callProblem?.();
  const troubles = [
    ...(pause ? [{ ...CALLS, ...pause, canRetry: true }] : []),
    ...(await heldUpByJobs(services)),
    ...(await raisedFaults(services)),
    ...(await damagedCvsTrouble(services.store.db)),
  ];
  const byService = new Map<string, FailingService>();
  for (const trouble of troubles) {
    const first = byService.get(trouble.id) ?? trouble;
    byService.set(trouble.id, {
      ...first,
      since: earlier(first.since, trouble.since),
      waiting: Math.max(first.waiting, trouble.waiting),
    });
  }
  return [...byService.values()];
}
