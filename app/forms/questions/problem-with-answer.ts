import type { Messages } from '../../../server/contract/messages/types.ts';
import { answerText, readAnswer } from '../../../server/contract/openings/answer.ts';
import { choicesOf, type AskedQuestion } from '../../../server/contract/openings/question.ts';
import { messages } from '../../language/messages.ts';

/** Why an answer is missing or unreadable, for the applicant. It knows nothing of the rules. */
export function problemWithAnswer(
  question: AskedQuestion,
  typed = '',
  { errors }: Messages = messages(),
): string | undefined {
  const text = answerText(typed);
  if (readAnswer(question, text) !== null) return undefined;
  if (choicesOf(question).length > 0) return errors.answers.choose;
  return text === null ? errors.answers.missing : errors.answers.notNumber;
}
