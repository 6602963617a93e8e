import { required, type Migration } from '../columns.ts';

export const createFollowUp: Migration = async (db, { id, instant }) => {
  const table = (name: string) => db.schema.createTable(name);
  const oneForEachKey = (name: string) =>
    table(name).addColumn('submission_key', 'text', (column) => column.primaryKey());
  const index = (on: string, ...columns: string[]) =>
    db.schema.createIndex(`${on}_by_${columns[0]}`).on(on).columns(columns).execute();

  await table('follow_up_settings')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('value', 'text', required)
    .execute();

  await oneForEachKey('screenings')
    .addColumn('state', 'text', required)
    .addColumn('note', 'text')
    .addColumn('next_try_at', instant)
    .addColumn('next_step', 'text')
    .addColumn('reasons', 'text')
    .addColumn('changed_at', instant, required)
    .execute();
  await index('screenings', 'state');

  await table('call_attempts')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('submission_key', 'text', required)
    .addColumn('number', 'text', required)
    .addColumn('state', 'text', required)
    .addColumn('brief', 'text', required)
    .addColumn('started_at', instant, required)
    .addColumn('platform_id', 'text')
    .addColumn('ended_at', instant)
    .addColumn('ended_reason', 'text')
    .addColumn('transcript', 'text')
    .addColumn('summary', 'text')
    .addColumn('answers', 'text')
    .execute();
  for (const column of ['submission_key', 'number', 'state', 'started_at', 'platform_id']) {
    await index('call_attempts', column);
  }

  await table('call_stops')
    .addColumn('submission_key', 'text', required)
    .addColumn('number', 'text')
    .addColumn('stopped_by', 'text', required)
    .addColumn('stopped_at', instant, required)
    .addPrimaryKeyConstraint('call_stops_once_each', ['submission_key', 'stopped_by'])
    .execute();
  await index('call_stops', 'number');

  await oneForEachKey('erasure_requests').addColumn('requested_at', instant, required).execute();

  await oneForEachKey('mailbox_uses')
    .addColumn('mailbox', 'text', required)
    .addColumn('first_at', instant, required)
    .execute();
  await index('mailbox_uses', 'mailbox');

  await table('staff_alerts')
    .addColumn('id', 'integer', id)
    .addColumn('submission_key', 'text', required)
    .addColumn('kind', 'text', required)
    .addColumn('batch', 'text', required)
    .addColumn('created_at', instant, required)
    .addColumn('claimed_until', instant)
    .addColumn('sent_at', instant)
    .execute();
  await index('staff_alerts', 'submission_key');
  await index('staff_alerts', 'batch', 'sent_at');
};
