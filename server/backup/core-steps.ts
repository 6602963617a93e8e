import { sql } from 'kysely';
import { jobKindsOf } from '../jobs/job-kind.ts';
import type { Services } from '../services.ts';
import { replaceTable, type RestoreStep, type Restoring } from '../store/restore-step.ts';

/** Receipts, exports and webhooks have already used the numbers that the backup never saw. */
async function carryNumbers({ from, to }: Restoring): Promise<void> {
  const { rows } = await sql<{ name: string; seq: number }>`
    select name, seq from sqlite_sequence`.execute(from);
  for (const { name, seq } of rows) {
    await sql`insert into sqlite_sequence select ${name}, 0
      where not exists (select 1 from sqlite_sequence where name = ${name})`.execute(to);
    await sql`update sqlite_sequence set seq = max(seq, cast(${seq} as integer))
      where name = ${name}`.execute(to);
  }
}

/** What was sent after the backup is not offered for sending again. Work of our own is redone. */
async function carryDoneJobs({ features }: Services, { from, to }: Restoring): Promise<void> {
  const kinds = jobKindsOf(features);
  const unfinished = await to
    .selectFrom('jobs')
    .select(['id', 'type'])
    .where('is_outbound', '=', 1)
    .where('state', '!=', 'done')
    .execute();
  for (const { id, type } of unfinished) {
    if (kinds.get(type)?.isRedoneAfterRestore) continue;
    const done = await from
      .selectFrom('jobs')
      .select(['state', 'lease', 'attempts', 'last_error', 'finished_at'])
      .where('id', '=', id)
      .where('state', '=', 'done')
      .executeTakeFirst();
    if (done) await to.updateTable('jobs').set(done).where('id', '=', id).execute();
  }
}

/** The features' steps, between those for the core's tables. Numbers come first: steps add rows. */
export const restoreSteps = (services: Services): RestoreStep[] => [
  { what: 'issued numbers', carry: carryNumbers },
  ...services.features
    .flatMap((feature) => feature.restore ?? [])
    .toSorted(
      (a, b) => Number(a.needsSameInstallation ?? 0) - Number(b.needsSameInstallation ?? 0),
    ),
  {
    what: 'finished jobs',
    needsSameInstallation: true,
    carry: (both) => carryDoneJobs(services, both),
  },
  {
    what: 'the audit record',
    needsSameInstallation: true,
    carry: (both) => replaceTable(both, 'audit'),
  },
];
