import { findSubmission, isErased } from '../records/submissions.ts';
import type { Tables } from '../store/tables/all.ts';
import type { Carrying } from './carrying.ts';

/** The backup's rows make way for today's. */
async function replaceTable({ from, to }: Carrying, table: keyof Tables) {
  await to.deleteFrom(table).execute();
  for await (const row of from.selectFrom(table).selectAll().stream()) {
    await to.insertInto(table).values(row).execute();
  }
}

/** Neither someone who was removed nor an old password comes back. */
export const carryStaff = (carrying: Carrying) => replaceTable(carrying, 'users');

export const carryAudit = (carrying: Carrying) => replaceTable(carrying, 'audit');

/** A revoked tablet stays revoked, and one that was paired after the backup goes on delivering. */
export async function carryTablets(carrying: Carrying): Promise<void> {
  const { from, to } = carrying;
  for await (const event of from.selectFrom('events').selectAll().stream()) {
    await to
      .insertInto('events')
      .values(event)
      .onConflict((conflict) => conflict.column('id').doUpdateSet(event))
      .execute();
  }
  await replaceTable(carrying, 'tablets');
  await replaceTable(carrying, 'tablet_events');
}

/** What was sent after the backup is not offered for sending again. Work of our own is redone. */
export async function carryDoneJobs({ from, to }: Carrying): Promise<void> {
  const unfinished = await to
    .selectFrom('jobs')
    .select('id')
    .where('is_outbound', '=', 1)
    .where('state', '!=', 'done')
    // A call's result is lost with the database. Run again, its job fetches that and does not dial.
    .where('type', 'not like', 'call-%')
    .execute();
  for (const { id } of unfinished) {
    const done = await from
      .selectFrom('jobs')
      .select(['state', 'lease', 'attempts', 'last_error', 'finished_at'])
      .where('id', '=', id)
      .where('state', '=', 'done')
      .executeTakeFirst();
    if (done) await to.updateTable('jobs').set(done).where('id', '=', id).execute();
  }
}

/** Someone who asked not to be called, or to be erased, does not have to ask twice. */
export async function carryCallStops({ from, to }: Carrying): Promise<void> {
  for (const table of ['call_stops', 'erasure_requests'] as const) {
    for await (const row of from.selectFrom(table).selectAll().stream()) {
      const submission = await findSubmission(to, row.submission_key);
      if (!submission || isErased(submission)) continue;
      await to.insertInto(table).orIgnore().values(row).execute();
    }
  }
  const pauses = from.selectFrom('follow_up_settings').where('name', '=', 'calls-paused');
  for (const pause of await pauses.selectAll().execute()) {
    await to.replaceInto('follow_up_settings').values(pause).execute();
  }
}
