import { required, type Migration } from '../columns.ts';

export const createOpenings: Migration = async (db, { id, instant }) => {
  await db.schema
    .createTable('openings')
    .addColumn('id', 'integer', id)
    .addColumn('slug', 'text', (column) => column.notNull().unique())
    .addColumn('title', 'text', required)
    .addColumn('is_open', 'integer', required)
    .addColumn('version', 'integer', required)
    .addColumn('created_at', instant, required)
    .execute();

  for (const [table, owner] of [
    ['opening_versions', 'opening_id'],
    ['offer_versions', 'event_id'],
  ] as const) {
    await db.schema
      .createTable(table)
      .addColumn(owner, 'integer', required)
      .addColumn('version', 'integer', required)
      .addColumn('fields', 'text', required)
      .addPrimaryKeyConstraint(`${table}_in_order`, [owner, 'version'])
      .execute();
  }

  await db.schema
    .createTable('answers')
    .addColumn('id', 'integer', id)
    .addColumn('submission_key', 'text', required)
    .addColumn('question_id', 'text', required)
    .addColumn('question', 'text', required)
    .addColumn('answer', 'text')
    .addColumn('given_in', 'text', required)
    .addUniqueConstraint('answers_once_each', ['submission_key', 'question_id'])
    .execute();

  for (const [column, type] of [
    ['opening_id', 'integer'],
    ['opening_version', 'integer'],
    ['phone_country', 'text'],
    ['locale', 'text'],
  ] as const) {
    await db.schema.alterTable('applications').addColumn(column, type).execute();
  }
  await db.schema
    .createIndex('applications_by_opening_id')
    .on('applications')
    .columns(['opening_id', 'id'])
    .execute();
};
