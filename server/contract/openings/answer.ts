import * as z from 'zod/mini';
import { tidyLine } from '../typed-text.ts';
import { choicesOf, type AskedQuestion, type Question } from './question.ts';

export const MAX_ANSWER_LENGTH = 1_000;

/** An answer as the API and the destinations give it, under the words that were asked. */
export const answerSchema = z.object({
  id: z.string(),
  question: z.string(),
  /** As it was given. Null if it was left out. */
  answer: z.nullable(z.string()),
});

/** Answers as they are sent: by question id. */
export const givenAnswersSchema = z.record(z.string(), z.unknown());

export type GivenAnswers = z.infer<typeof givenAnswersSchema>;

/** Whatever was sent, as the text to keep. Null if that is empty. */
export function answerText(given: unknown): string | null {
  if (given == null) return null;
  if (typeof given === 'boolean') return given ? 'yes' : 'no';
  const text = typeof given === 'string' ? given : JSON.stringify(given);
  return tidyLine(text.slice(0, MAX_ANSWER_LENGTH)) || null;
}

const isSame = (one: string, other: string) =>
  one.normalize('NFKC').toLowerCase() === other.normalize('NFKC').toLowerCase();

/** "1,200" is 1200 to some and 1.2 to others, so three digits after a comma are not guessed at. */
export function readNumber(text: string): string | null {
  const plain = text.normalize('NFKC');
  if (!/^[+-]?\d+(?:\.\d+|,\d{1,2})?$/.test(plain)) return null;
  return String(Number(plain.replace(',', '.')));
}

/** The answer in the spelling that rules use, or null if it is no answer to this question. */
export function readAnswer(question: AskedQuestion, text: string | null): string | null {
  if (text === null || question.type === 'text') return text;
  if (question.type === 'number') return readNumber(text);
  return choicesOf(question).find((choice) => isSame(choice, text)) ?? null;
}

/** Whether an answer that `readAnswer` gave meets its question's rule. */
export function isAcceptable({ mustBe }: Question, answer: string): boolean {
  if (mustBe === undefined) return true;
  if (Array.isArray(mustBe)) return mustBe.some((acceptable) => isSame(acceptable, answer));
  return Number(answer) >= (mustBe.min ?? -Infinity) && Number(answer) <= (mustBe.max ?? Infinity);
}
