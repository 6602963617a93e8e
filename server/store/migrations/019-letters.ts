import { required, type Migration } from '../columns.ts';

export const createLetters: Migration = async (db, { bytes, instant }) => {
  await db.schema
    .createTable('mailings')
    .addColumn('key', 'text', (column) => column.notNull().primaryKey())
    .addColumn('fingerprint', 'text', required)
    .addColumn('user_id', 'integer')
    .addColumn('sender', 'text', required)
    .addColumn('reply_to', 'text')
    .addColumn('status', 'text')
    .addColumn('people', 'integer', required)
    .addColumn('left_out', 'text', required)
    .addColumn('send_at', instant, required)
    .addColumn('undone_at', instant)
    .execute();
  await db.schema.createIndex('mailings_by_send_at').on('mailings').column('send_at').execute();

  await db.schema
    .createTable('letters')
    .addColumn('id', 'text', (column) => column.notNull().primaryKey())
    .addColumn('mailing_key', 'text', required)
    .addColumn('submission_key', 'text', required)
    .addColumn('digest', 'text', required)
    .addColumn('content', 'text', required)
    .addColumn('released_at', instant)
    .addColumn('sent_at', instant)
    .execute();
  for (const column of ['mailing_key', 'submission_key', 'digest']) {
    await db.schema.createIndex(`letters_by_${column}`).on('letters').column(column).execute();
  }

  await db.schema
    .createTable('mailing_attachments')
    .addColumn('mailing_key', 'text', (column) => column.notNull().primaryKey())
    .addColumn('name', 'text', required)
    .addColumn('bytes', bytes, required)
    .execute();

  await db.schema
    .createTable('letter_templates')
    .addColumn('kind', 'text', required)
    .addColumn('locale', 'text', required)
    .addColumn('subject', 'text', required)
    .addColumn('body', 'text', required)
    .addPrimaryKeyConstraint('letter_templates_once_each', ['kind', 'locale'])
    .execute();
};
