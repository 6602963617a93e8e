import { withoutRule, type AskedQuestion } from '../contract/openings/question.ts';
import type { Db } from '../store/store.ts';
import type { StoredAnswer } from './answers.ts';
import { withRecords } from './rows.ts';
import { conditionFor, type Filters } from './selection.ts';

/** Read from the answers, so that a question since removed can still be filtered by. */
export async function askedQuestions(db: Db, filters: Pick<Filters, 'opening' | 'event'>) {
  const latest = withRecords(db)
    .selectFrom('applications as record')
    .innerJoin('answers', 'answers.submission_key', 'record.key')
    .where(conditionFor({ filters }, []))
    .groupBy(['record.opening_id', 'answers.question_id'])
    .select(({ fn }) => fn.max('answers.id').as('id'));
  const rows = db.selectFrom('answers').select('question').where('id', 'in', latest);
  const asked = (await rows.orderBy('id').execute()).map(({ question }) => {
    const stored = JSON.parse(question) as StoredAnswer['question'];
    return withoutRule({ ...stored, text: stored.originalText ?? stored.text });
  });
  // Two openings may use one id for different questions, whose answers must not be mixed.
  const isPlain = ({ id, text }: AskedQuestion) =>
    asked.every((other) => other.id !== id || other.text === text);
  return [...new Map(asked.filter(isPlain).map((one) => [one.id, one])).values()];
}
