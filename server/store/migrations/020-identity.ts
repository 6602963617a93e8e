import { required, type Migration } from '../columns.ts';

export const createIdentity: Migration = async (db) => {
  await db.schema
    .createTable('identities')
    .addColumn('holder', 'text', (column) => column.notNull().primaryKey())
    .addColumn('fields', 'text', required)
    .addColumn('logo', 'text')
    .execute();
};
