import { required, type Migration } from '../columns.ts';

export const createAccounts: Migration = async (db, { id, instant }) => {
  await db.schema
    .createTable('users')
    .addColumn('id', 'integer', id)
    .addColumn('name', 'text', required)
    .addColumn('email', 'text', required)
    .addColumn('email_normalised', 'text', (column) => column.notNull().unique())
    .addColumn('role', 'text', required)
    .addColumn('password_hash', 'text', required)
    .addColumn('created_at', instant, required)
    .addColumn('signed_in_at', instant, required)
    .execute();

  await db.schema
    .createTable('sessions')
    .addColumn('token_hash', 'text', (column) => column.primaryKey())
    .addColumn('user_id', 'integer', (column) =>
      column.notNull().references('users.id').onDelete('cascade'),
    )
    .addColumn('expires_at', instant, required)
    .execute();

  await db.schema
    .createTable('account_links')
    .addColumn('id', 'integer', id)
    .addColumn('token_hash', 'text', (column) => column.notNull().unique())
    .addColumn('purpose', 'text', required)
    .addColumn('role', 'text', required)
    .addColumn('email', 'text')
    .addColumn('created_by', 'integer', (column) =>
      column.references('users.id').onDelete('cascade'),
    )
    .addColumn('expires_at', instant, required)
    .execute();
};
