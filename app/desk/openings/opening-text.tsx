import type { Opening } from '../../../server/contract/openings/opening.ts';
import { Facts } from '../parts/facts.tsx';
import { joinWords } from './cv-words.ts';
import { describeRule } from './questions/describe-rule.ts';
import { countryName } from './shared-fields.tsx';

/** What is saved, for a recruiter to read, and for an owner before replacing it. */
export function OpeningText({ opening }: { opening: Opening }) {
  const questions = opening.questions.map((question, index): [string, string] => [
    `Question ${index + 1}, ${question.askedIn === 'form' ? 'on the form' : 'in screening'}`,
    [question.text, question.options?.join(' · '), describeRule(question)]
      .filter(Boolean)
      .join('\n'),
  ]);
  return (
    <Facts
      facts={[
        ['Title', opening.title],
        ['Place', opening.location || 'Not given'],
        ['Pay', opening.pay || 'Not given'],
        ['Description', opening.description || 'Not given'],
        ['Phone country', opening.country ? countryName(opening.country) : 'The server’s default'],
        ['CV', opening.cvRequired ? 'Needed' : 'Optional'],
        ...questions,
        ['CV words', joinWords(opening.cvWords) || 'None'],
        ['Booking link', opening.interviewUrl || 'None'],
      ]}
    />
  );
}
