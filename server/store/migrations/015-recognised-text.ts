import { sql } from 'kysely';
import type { Migration } from '../columns.ts';

/** The catching up is left to jobs, so that a start stays quick. An empty database gets none. */
export const addRecognisedText: Migration = async (db) => {
  const now = new Date().toISOString();
  const columns = sql`type, submission_key, payload, is_outbound, state, run_at, attempts, created_at`;
  const pending = sql`0, 'pending', ${sql.lit(new Date(0).toISOString())}, 0, ${sql.lit(now)}`;
  const statements = [
    sql`alter table cv_texts add column is_recognised integer not null default 0`,
    sql`create index cv_texts_unread on cv_texts (cv_id) where problem is not null`,
    sql`insert into jobs (${columns})
      select 'reindex', null, '{}', ${pending} where exists (select 1 from submissions)`,
    sql`insert into jobs (${columns})
      select 'reread-cv', submission_key, '{"cvId":' || cvs.id || '}', ${pending}
      from cvs join cv_texts on cv_id = cvs.id
      where format in ('pdf', 'docx') and coalesce(problem, '') <> 'locked'
      order by problem is null, cvs.id desc`,
  ];
  for (const statement of statements) await statement.execute(db);
};
