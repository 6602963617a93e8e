import { sql } from 'kysely';
import { MAX_TOTAL } from '../contract/desk/inbox.ts';
import { SECOND } from '../contract/time.ts';
import type { Gauge } from '../feature.ts';
import { jobKindsOf } from '../jobs/job-kind.ts';
import { failingServices } from '../jobs/service-health.ts';
import { VERSION } from '../package-info.ts';
import type { Services } from '../services.ts';

const gauge = (name: string, help: string, samples: Gauge['samples']) => ({ name, help, samples });

const secondsSince = (at: string | null | undefined, now: Date) =>
  at ? Math.max(0, (now.getTime() - Date.parse(at)) / SECOND) : 0;

export const processGauges = (): Gauge[] => [
  gauge('info', 'The release that is running.', [{ labels: { version: VERSION }, value: 1 }]),
  gauge('uptime_seconds', 'Since this instance started.', [{ value: process.uptime() }]),
  gauge('memory_bytes', 'Resident in this instance.', [{ value: process.memoryUsage.rss() }]),
];

export async function queueGauges({
  store: { readOnly: db },
  features,
  now,
}: Services): Promise<Gauge[]> {
  // A job that is planned for later is not late. One that waits for a retry is, since it first failed.
  const waitingSince = sql<string | null>`min(coalesce(failing_since,
    case when run_at <= ${now().toISOString()} then run_at end))`;
  const groups = await db
    .selectFrom('jobs')
    .select(['state', 'type', db.fn.countAll<number>().as('count'), waitingSince.as('since')])
    // Every other state sorts after it, and a range lets the index skip the years of finished jobs.
    .where('state', '>', 'done')
    .groupBy(['state', 'type'])
    .execute();
  const pending = groups.filter(({ state }) => state === 'pending');
  const types = new Set([
    ...features.flatMap(({ jobs = {} }) => Object.keys(jobs)),
    ...pending.map(({ type }) => type),
  ]);
  const forEachQueue = (valueOf: (group?: (typeof groups)[number]) => number) =>
    [...types].map((queue) => ({
      labels: { queue },
      value: valueOf(pending.find(({ type }) => type === queue)),
    }));
  return [
    gauge(
      'queue_depth',
      'Jobs that are due, running or planned.',
      forEachQueue((group) => group?.count ?? 0),
    ),
    gauge(
      'queue_age_seconds',
      'The longest that a job has been due, or been retried.',
      forEachQueue((group) => secondsSince(group?.since, now())),
    ),
    gauge(
      'queue_stopped_jobs',
      'Jobs that will not run without staff.',
      groups
        .filter((group) => !pending.includes(group))
        .map(({ type, state, count }) => ({ labels: { queue: type, state }, value: count })),
    ),
  ];
}

export async function staffQueueGauges({
  store: { readOnly: db },
  records,
  now,
}: Services): Promise<Gauge[]> {
  const depth = gauge('staff_queue_depth', 'Applications that wait for staff.', []);
  const age = gauge('staff_queue_age_seconds', 'Since the oldest of them arrived.', []);
  for (const queue of ['needs-person', 'awaiting-release'] as const) {
    const filters = { queue };
    const value = await records.count(db, 'application', { filters, limit: MAX_TOTAL });
    const [oldest] = value
      ? await records.list(db, 'application', { filters, isOldestFirst: true, limit: 1 })
      : [];
    depth.samples.push({ labels: filters, value });
    age.samples.push({ labels: filters, value: secondsSince(oldest?.receivedAt, now()) });
  }
  return [depth, age];
}

/** The cause is left out: it is free text, and may quote an address. */
export async function serviceGauges(services: Services): Promise<Gauge[]> {
  const failing = (await failingServices(services)).map(({ id }) => id);
  const known = [...jobKindsOf(services.features).values()].flatMap(
    ({ service }) => service?.id ?? [],
  );
  const samples = [...new Set([...known, ...failing])].map((service) => ({
    labels: { service },
    value: Number(failing.includes(service)),
  }));
  return [gauge('service_failing', '1 while the desk shows the service as failing.', samples)];
}
