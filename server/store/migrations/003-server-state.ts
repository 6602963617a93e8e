import { required, type Migration } from '../columns.ts';

export const createServerState: Migration = async (db, { instant }) => {
  await db.schema
    .createTable('secrets')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('value', 'text', required)
    .execute();
  await db.schema
    .createTable('counters')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('count', 'integer', required)
    .addColumn('resets_at', instant, required)
    .execute();
  await db.schema.createIndex('counters_by_reset').on('counters').column('resets_at').execute();
};
