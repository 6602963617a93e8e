import type { Question } from '../../../../server/contract/openings/question.ts';

const ONE_OF = new Intl.ListFormat('en', { type: 'disjunction' });

function passing({ mustBe = {} }: Question): string | undefined {
  if (Array.isArray(mustBe)) return ONE_OF.format(mustBe.map((answer) => `“${answer}”`));
  const { min, max } = mustBe;
  if (min === undefined) return max === undefined ? undefined : `${max} or less`;
  if (max === undefined) return `${min} or more`;
  return min === max ? `exactly ${min}` : `${min} to ${max}`;
}

export function describeRule(question: Question): string {
  const answers = passing(question);
  return answers ? `Passes with ${answers}. Anything else goes to a person.` : 'Any answer passes.';
}
