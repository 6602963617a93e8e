import type { CreateTableBuilder } from 'kysely';
import { required, type Migration } from '../columns.ts';

export const createRecords: Migration = async (db, { id, instant, bytes }) => {
  const table = (name: string) => db.schema.createTable(name);
  const index = (on: string, ...columns: string[]) =>
    db.schema.createIndex(`${on}_by_${columns[0]}`).on(on).columns(columns).execute();

  await table('events')
    .addColumn('id', 'integer', id)
    .addColumn('name', 'text', required)
    .addColumn('time_zone', 'text', required)
    .addColumn('roles', 'text', required)
    .addColumn('created_at', instant, required)
    .execute();

  await table('submissions')
    .addColumn('id', 'integer', id)
    .addColumn('key', 'text', (column) => column.notNull().unique())
    .addColumn('kind', 'text', required)
    .addColumn('fingerprint', 'text')
    .execute();

  const submitted = (name: string): CreateTableBuilder<string, string> =>
    table(name)
      .addColumn('id', 'integer', (column) => column.primaryKey().references('submissions.id'))
      .addColumn('key', 'text', (column) => column.notNull().unique())
      .addColumn('reference', 'text', required)
      .addColumn('name', 'text', required)
      .addColumn('email', 'text', required)
      .addColumn('email_normalised', 'text', required)
      .addColumn('status', 'text', (column) => column.notNull().defaultTo('new'))
      .addColumn('event_id', 'integer', (column) => column.references('events.id'))
      .addColumn('tablet_id', 'text')
      .addColumn('sequence', 'integer')
      .addColumn('time_zone', 'text')
      .addColumn('captured_at', instant)
      .addColumn('received_at', instant, required)
      .addColumn('unknown_fields', 'text');

  await submitted('applications')
    .addColumn('phone', 'text', required)
    .addColumn('phone_e164', 'text')
    .addColumn('linkedin', 'text')
    .addColumn('role', 'text')
    .addColumn('rating', 'integer')
    .addColumn('call_consent_text', 'text')
    .addColumn('call_consent_at', instant)
    .execute();
  await submitted('messages').addColumn('message', 'text', required).execute();

  for (const name of ['applications', 'messages']) {
    await index(name, 'reference');
    await index(name, 'email_normalised');
    await index(name, 'status', 'id');
    await index(name, 'event_id', 'id');
    await index(name, 'tablet_id');
    await index(name, 'received_at');
  }

  await table('cvs')
    .addColumn('id', 'integer', id)
    .addColumn('submission_key', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('size', 'integer', required)
    .addColumn('sha256', 'text', required)
    .addColumn('format', 'text', required)
    .addColumn('origin', 'text', required)
    .addColumn('is_current', 'integer', required)
    .addColumn('received_at', instant, required)
    .addUniqueConstraint('cvs_once_each', ['submission_key', 'sha256'])
    .execute();

  await table('cv_chunks')
    .addColumn('cv_id', 'integer', (column) =>
      column.notNull().references('cvs.id').onDelete('cascade'),
    )
    .addColumn('position', 'integer', required)
    .addColumn('bytes', bytes, required)
    .addPrimaryKeyConstraint('cv_chunks_in_order', ['cv_id', 'position'])
    .execute();

  await table('notes')
    .addColumn('id', 'integer', id)
    .addColumn('key', 'text', (column) => column.notNull().unique())
    .addColumn('submission_key', 'text', required)
    .addColumn('author', 'text', required)
    .addColumn('text', 'text', required)
    .addColumn('rating', 'integer')
    .addColumn('created_at', instant, required)
    .execute();
  await index('notes', 'submission_key');

  await table('timeline')
    .addColumn('id', 'integer', id)
    .addColumn('submission_key', 'text', required)
    .addColumn('at', instant, required)
    .addColumn('type', 'text', required)
    .addColumn('summary', 'text', required)
    .addColumn('actor', 'text')
    .execute();
  await index('timeline', 'submission_key');
};
