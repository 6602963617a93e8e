import { required, type Migration } from '../columns.ts';

export const createHandovers: Migration = async (db, { instant }) => {
  await db.schema
    .createTable('connector_rules')
    .addColumn('connector', 'text', (column) => column.primaryKey())
    .addColumn('rules', 'text', required)
    .execute();

  await db.schema
    .createTable('handovers')
    .addColumn('submission_key', 'text', required)
    .addColumn('connector', 'text', required)
    .addColumn('steps', 'text', required)
    .addColumn('url', 'text')
    .addColumn('sent_at', instant)
    .addColumn('person', 'text', required)
    .addColumn('job_id', 'integer', required)
    .addColumn('lease', 'text')
    .addPrimaryKeyConstraint('handovers_once_each', ['submission_key', 'connector'])
    .execute();
  await db.schema.createIndex('handovers_by_person').on('handovers').column('person').execute();
};
