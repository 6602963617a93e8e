import type { Question } from '../contract/openings/question.ts';
import { readAnswer } from '../contract/openings/answer.ts';
import { builtOnce } from '../store/built-once.ts';
import type { Db } from '../store/store.ts';
import type { AttachmentTables } from '../store/tables/records.ts';
import type { Locked } from './locked.ts';

/** An answer, with its question and that question's rule as they were when it was given. */
export interface StoredAnswer {
  /** In the words that were shown. If those are a translation, it also has the original's. */
  question: Question & { originalText?: string };
  /** As it was given, so it may not be readable: `readAnswer` tells. Null if it was left out. */
  answer: string | null;
  givenIn: AttachmentTables['answers']['given_in'];
}

/** An answer replaces an earlier one to the same question. Emit `changed` for search to follow. */
export async function saveAnswers({ trx, key }: Locked, answers: StoredAnswer[]): Promise<void> {
  for (const { question, answer, givenIn } of answers) {
    const row = {
      question: JSON.stringify(question),
      answer: readAnswer(question, answer) ?? answer,
      given_in: givenIn,
    };
    await trx
      .insertInto('answers')
      .values({ ...row, submission_key: key, question_id: question.id })
      .onConflict((conflict) =>
        conflict.columns(['submission_key', 'question_id']).doUpdateSet(row),
      )
      .execute();
  }
}

const under = (db: Db, keys: string[]) =>
  db.selectFrom('answers').selectAll().where('submission_key', 'in', keys).orderBy('id');
const underOne = builtOnce((db, { key }: { key: string }) => under(db, [key]));

/** By key, in the order in which they were first stored. */
export async function answersUnder(db: Db, keys: string[]): Promise<Map<string, StoredAnswer[]>> {
  const found = new Map<string, StoredAnswer[]>(keys.map((key) => [key, []]));
  const [key] = keys;
  if (key === undefined) return found;
  const rows = keys.length === 1 ? underOne(db, { key }) : under(db, keys).execute();
  for (const row of await rows) {
    const question = JSON.parse(row.question) as Question;
    found.get(row.submission_key)?.push({ question, answer: row.answer, givenIn: row.given_in });
  }
  return found;
}
