import { required, type Migration } from '../columns.ts';

export const addSecondFactor: Migration = async (db) => {
  await db.schema.alterTable('users').addColumn('totp_secret', 'text').execute();
  await db.schema.alterTable('users').addColumn('totp_step', 'integer').execute();
  await db.schema.alterTable('users').addColumn('recovery_codes', 'text').execute();
  await db.schema.alterTable('sessions').addColumn('offered_secret', 'text').execute();
  await db.schema
    .createTable('sign_in_rules')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('is_on', 'integer', required)
    .execute();
  await db.schema.createIndex('audit_by_action').on('audit').columns(['action', 'id']).execute();
};
