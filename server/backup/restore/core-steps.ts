import { jobKindsOf } from '../../jobs/job-kind.ts';
import type { Services } from '../../services.ts';
import type { RestoreStep, Restoring } from '../../store/restore-step.ts';

/** Each is made on its first use, so a link may have been signed with one that the backup lacks. */
async function carrySecrets({ from, to }: Restoring): Promise<void> {
  for (const secret of await from.selectFrom('secrets').selectAll().execute()) {
    await to
      .insertInto('secrets')
      .values(secret)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

/** What was sent after the backup is not offered for sending again. Work of our own is redone. */
async function carryDoneJobs({ features }: Services, { from, to }: Restoring): Promise<void> {
  const kinds = jobKindsOf(features);
  const unfinished = await to
    .selectFrom('jobs')
    .select(['id', 'type', 'created_at'])
    .where('is_outbound', '=', 1)
    .where('state', '!=', 'done')
    .execute();
  for (const job of unfinished) {
    if (kinds.get(job.type)?.isRedoneAfterRestore) continue;
    const done = await from
      .selectFrom('jobs')
      .select(['state', 'lease', 'attempts', 'last_error', 'finished_at'])
      // Where the two have gone different ways, an id alone may be another job's.
      .where((is) => is.and({ ...job, state: 'done' }))
      .executeTakeFirst();
    if (done) await to.updateTable('jobs').set(done).where('id', '=', job.id).execute();
  }
}

/** Every entry of either, once. One whose number is taken gets a new one. */
async function carryAudit({ from, to }: Restoring): Promise<void> {
  const ours = await to.selectFrom('audit').selectAll().execute();
  const taken = new Set(ours.map(({ id }) => id));
  const textOf = (entry: Omit<(typeof ours)[number], 'id'>) =>
    JSON.stringify([entry.at, entry.action, entry.actor, entry.summary]);
  const held = new Set(ours.map(textOf));
  for (const { id, ...entry } of await from
    .selectFrom('audit')
    .selectAll()
    .orderBy('id')
    .execute()) {
    if (held.has(textOf(entry))) continue;
    await to
      .insertInto('audit')
      .values(taken.has(id) ? entry : { ...entry, id })
      .execute();
  }
}

export const restoreSteps = (services: Services): RestoreStep[] => [
  ...services.features
    .flatMap((feature) => feature.restore ?? [])
    .toSorted(
      (a, b) => Number(a.needsSameInstallation ?? 0) - Number(b.needsSameInstallation ?? 0),
    ),
  { what: 'the keys of links', needsSameInstallation: true, carry: carrySecrets },
  {
    what: 'finished jobs',
    needsSameInstallation: true,
    carry: (both) => carryDoneJobs(services, both),
  },
  { what: 'the audit record', needsSameInstallation: true, carry: carryAudit },
];
