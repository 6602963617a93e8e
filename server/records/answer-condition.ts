import { sql, type SqlBool } from 'kysely';
import type { ApplicationFilters } from '../contract/desk/inbox-filters.ts';

type AnswerFilters = Pick<ApplicationFilters, 'question' | 'answer' | 'answerMin' | 'answerMax'>;

/** An unreadable answer is kept as it was given: PostgreSQL would fail on it, and SQLite read 0. */
const NUMBER = sql<number>`(case
  when ltrim(answer, '-.0123456789') = '' and ltrim(answer, '-.') <> ''
    and answer not like '_%-%' and answer not like '%.%.%'
  then cast(answer as numeric) end)`;

/** Whether `record` has one answer that meets all of these. Undefined if there are none. */
export function answerCondition({ question, answer, answerMin, answerMax }: AnswerFilters) {
  const parts = [
    question && sql`question_id = ${question}`,
    answer && sql`lower(answer) = lower(${answer})`,
    answerMin !== undefined && sql`${NUMBER} >= ${answerMin}`,
    answerMax !== undefined && sql`${NUMBER} <= ${answerMax}`,
  ].filter((part) => typeof part === 'object');
  if (parts.length === 0) return undefined;
  return sql<SqlBool>`exists (select 1 from answers
    where submission_key = record.key and answer is not null and ${sql.join(parts, sql` and `)})`;
}
