import type { ColumnDefinitionBuilder } from 'kysely';
import { required, type Migration } from '../columns.ts';

const anEvent = (column: ColumnDefinitionBuilder) => column.notNull().references('events.id');
const unique = (column: ColumnDefinitionBuilder) => column.notNull().unique();
const aCount = (column: ColumnDefinitionBuilder) => column.notNull().defaultTo(0);

export const createTablets: Migration = async (db, { id, instant }) => {
  const table = (name: string) => db.schema.createTable(name);

  await table('pairing_codes')
    .addColumn('event_id', 'integer', (column) => anEvent(column).primaryKey())
    .addColumn('code', 'text', unique)
    .addColumn('issued_at', instant, required)
    .addColumn('expires_at', instant, required)
    .addColumn('is_used', 'integer', required)
    .execute();

  await table('tablets')
    .addColumn('number', 'integer', id)
    .addColumn('tablet_id', 'text', unique)
    .addColumn('name', 'text', required)
    .addColumn('event_id', 'integer', anEvent)
    .addColumn('code', 'text', required)
    .addColumn('token_hash', 'text', (column) => column.unique())
    .addColumn('revoked_at', instant)
    .addColumn('link_secret', 'text', required)
    .addColumn('last_heard_at', instant, required)
    .addColumn('reported_at', instant)
    .addColumn('captured', 'integer', aCount)
    .addColumn('waiting', 'integer', aCount)
    .addColumn('parked', 'integer', aCount)
    .execute();

  await table('tablet_events')
    .addColumn('event_id', 'integer', anEvent)
    .addColumn('tablet_id', 'text', required)
    .addPrimaryKeyConstraint('tablet_events_once_each', ['event_id', 'tablet_id'])
    .execute();

  await table('tablet_arrivals')
    .addColumn('tablet_id', 'text', required)
    .addColumn('sequence', 'integer', required)
    .addPrimaryKeyConstraint('tablet_arrivals_in_order', ['tablet_id', 'sequence'])
    .execute();

  await table('note_revisions')
    .addColumn('submission_key', 'text', (column) => column.notNull().primaryKey())
    .addColumn('revision', 'integer', required)
    .execute();

  await table('discarded_cvs')
    .addColumn('submission_key', 'text', required)
    .addColumn('sha256', 'text', required)
    .addPrimaryKeyConstraint('discarded_cvs_once_each', ['submission_key', 'sha256'])
    .execute();
};
