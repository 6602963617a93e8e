import { required, type Migration } from '../columns.ts';

export const createAudit: Migration = async (db, { id, instant }) => {
  await db.schema
    .createTable('audit')
    .addColumn('id', 'integer', id)
    .addColumn('at', instant, required)
    .addColumn('action', 'text', required)
    .addColumn('actor', 'text', required)
    .addColumn('summary', 'text', required)
    .execute();
};
