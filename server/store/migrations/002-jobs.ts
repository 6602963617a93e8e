import { required, type Migration } from '../columns.ts';

export const createJobs: Migration = async (db, { id, instant }) => {
  await db.schema
    .createTable('jobs')
    .addColumn('id', 'integer', id)
    .addColumn('type', 'text', required)
    .addColumn('submission_key', 'text')
    .addColumn('payload', 'text', required)
    .addColumn('once_key', 'text', (column) => column.unique())
    .addColumn('is_outbound', 'integer', required)
    .addColumn('state', 'text', required)
    .addColumn('run_at', instant, required)
    .addColumn('lease', 'text')
    .addColumn('attempts', 'integer', required)
    .addColumn('last_error', 'text')
    .addColumn('created_at', instant, required)
    .addColumn('finished_at', instant)
    .execute();
  await db.schema.createIndex('jobs_due').on('jobs').columns(['state', 'type', 'run_at']).execute();
  await db.schema.createIndex('jobs_by_submission').on('jobs').column('submission_key').execute();
};
