import { sql } from 'kysely';
import type { Migration } from '../columns.ts';

interface OldBrief {
  questions: { text: string; requiredAnswer: string | null }[];
  cvWords: string[];
}

export const addWrittenScreening: Migration = async (db, { instant }) => {
  const screenings = db.schema.alterTable('screenings');
  for (const flag of ['has_link', 'is_asked']) {
    await screenings.addColumn(flag, 'integer', (it) => it.notNull().defaultTo(0)).execute();
  }
  await screenings.addColumn('cv_rules', 'text').execute();
  await screenings.addColumn('writing_began_at', instant).execute();
  await screenings.addColumn('written_at', instant).execute();

  // The answers of earlier calls join the record, each under its question and rule.
  const { rows } = await sql<{ submission_key: string; brief: string; answers: string }>`
    select submission_key, brief, answers from call_attempts
    where state = 'spoke' and answers is not null order by started_at desc`.execute(db);
  for (const { submission_key: key, brief, answers } of rows) {
    const { questions, cvWords } = JSON.parse(brief) as OldBrief;
    const { numAffectedRows } = await sql`update screenings
      set is_asked = 1, cv_rules = ${JSON.stringify({ cvWords, cvRequired: true })}
      where submission_key = ${key} and is_asked = 0`.execute(db);
    if (!numAffectedRows) continue;
    const given = JSON.parse(answers) as (string | null)[];
    for (const [index, { text, requiredAnswer }] of questions.entries()) {
      const words = text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
      const id = [`q${index + 1}`, ...words].join('_').slice(0, 60);
      const rule = requiredAnswer ? { type: 'yes-no', mustBe: [requiredAnswer] } : { type: 'text' };
      const question = JSON.stringify({ id, text, askedIn: 'screening', ...rule });
      await sql`insert into answers (submission_key, question_id, question, answer, given_in)
        values (${key}, ${id}, ${question}, ${given[index] ?? null}, 'call')
        on conflict do nothing`.execute(db);
    }
  }
};
