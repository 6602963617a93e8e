import { MAX_QUESTIONS, type Question } from '../contract/openings/question.ts';
import { answerText, type GivenAnswers } from '../contract/openings/answer.ts';
import { tidyLine } from '../contract/typed-text.ts';
import type { StoredAnswer } from '../records/answers.ts';

/** Room for every question of an opening and of an event. */
const MAX_STRAY_ANSWERS = 2 * MAX_QUESTIONS;

/** One answer for each question that was shown, and then whatever else was answered. */
export function formAnswers(questions: Question[], given: GivenAnswers = {}): StoredAnswer[] {
  const texts = new Map(Object.entries(given).map(([id, value]) => [id, answerText(value)]));
  const strays = [...texts]
    .filter(([id, text]) => text !== null && !questions.some((question) => question.id === id))
    .slice(0, MAX_STRAY_ANSWERS)
    .map(([sentId, answer]): StoredAnswer => {
      const id = tidyLine(sentId.slice(0, 64));
      const text = `An unknown question (${id})`;
      return { question: { id, text, type: 'text', askedIn: 'form' }, answer, givenIn: 'form' };
    });
  const answers = questions.map((question): StoredAnswer => ({
    question,
    answer: texts.get(question.id) ?? null,
    givenIn: 'form',
  }));
  return [...answers, ...strays];
}
