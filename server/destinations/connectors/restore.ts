import { findSubmission, isErased } from '../../records/submissions.ts';
import type { Restoring } from '../../store/restore-step.ts';
import { findHandover, stepsOf } from './steps.ts';
import type { ConnectorTables } from './tables.ts';

/** Whoever went, by either database, still reads as sent, and an erasure still says where. */
export async function carryHandovers({ from, to }: Restoring<ConnectorTables>) {
  for (const theirs of await from.selectFrom('handovers').selectAll().execute()) {
    const submission = await findSubmission(to, theirs.submission_key);
    if (!submission || isErased(submission)) continue;
    const ours = (await findHandover(to, theirs.connector, theirs.submission_key)) ?? theirs;
    const steps = stepsOf(ours);
    for (const [name, id] of Object.entries(stepsOf(theirs))) steps[name] ??= id;
    const progress = {
      steps: JSON.stringify(steps),
      url: ours.url ?? theirs.url,
      sent_at: ours.sent_at ?? theirs.sent_at,
    };
    await to
      .insertInto('handovers')
      .values(theirs)
      .onConflict((conflict) =>
        conflict.columns(['submission_key', 'connector']).doUpdateSet(progress),
      )
      .execute();
  }
}
