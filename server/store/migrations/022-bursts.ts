import { required, type Migration } from '../columns.ts';

export const createBursts: Migration = async (db, { id, instant }) => {
  const index = (on: string, ...columns: string[]) =>
    db.schema.createIndex(`${on}_by_${columns[0]}`).on(on).columns(columns).execute();

  await db.schema
    .createTable('burst_entries')
    .addColumn('submission_key', 'text', (column) => column.primaryKey())
    .addColumn('burst_id', 'integer', required)
    .addColumn('kind', 'text', required)
    .addColumn('received_at', instant, required)
    .execute();
  await index('burst_entries', 'burst_id', 'kind', 'received_at');

  await db.schema
    .createTable('source_forms')
    .addColumn('id', 'integer', id)
    .addColumn('source', 'text', required)
    .addColumn('at', instant, required)
    .addColumn('submission_key', 'text')
    .addColumn('burst_id', 'integer')
    .execute();
  await index('source_forms', 'source', 'at');
  await index('source_forms', 'submission_key');

  await db.schema
    .createTable('source_bytes')
    .addColumn('source', 'text', (column) => column.primaryKey())
    .addColumn('bytes', 'bigint', required)
    .addColumn('resets_at', instant, required)
    .execute();
};
