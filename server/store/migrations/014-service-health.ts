import { sql } from 'kysely';
import { required, type Migration } from '../columns.ts';

export const addServiceHealth: Migration = async (db, { instant }) => {
  for (const column of ['failing_since', 'fault_at', 'early_at']) {
    await db.schema.alterTable('jobs').addColumn(column, instant).execute();
  }
  await db.schema
    .createIndex('jobs_failing')
    .on('jobs')
    .column('type')
    .where(sql.ref('failing_since'), 'is not', null)
    .execute();
  await db.schema
    .createTable('service_faults')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('service_id', 'text', required)
    .addColumn('service_name', 'text', required)
    .addColumn('cause', 'text', required)
    .addColumn('since', instant, required)
    .execute();
};
