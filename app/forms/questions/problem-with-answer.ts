import { answerText, readAnswer } from '../../../server/contract/openings/answer.ts';
import { choicesOf, type AskedQuestion } from '../../../server/contract/openings/question.ts';

/** Why an answer is missing or unreadable, for the applicant. It knows nothing of the rules. */
export function problemWithAnswer(question: AskedQuestion, typed = ''): string | undefined {
  const text = answerText(typed);
  if (readAnswer(question, text) !== null) return undefined;
  if (choicesOf(question).length > 0) return 'Please choose an answer.';
  return text === null
    ? 'Please answer this question.'
    : 'Please enter a number, such as 3 or 2.5.';
}
