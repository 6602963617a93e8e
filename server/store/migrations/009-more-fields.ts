import type { Migration } from '../columns.ts';

export const addMoreFields: Migration = async (db) => {
  await db.schema.alterTable('applications').addColumn('more_fields', 'text').execute();
};
