import type { Brief } from '../../../../server/contract/follow-up/brief.ts';
import { Facts, type Fact } from '../../parts/facts.tsx';
import { joinWords } from '../cv-words.ts';

export const RULE_LABELS = { yes: 'Must be yes', no: 'Must be no', open: 'Any answer' };

export function BriefText({ brief }: { brief: Brief }) {
  const { jobBrief, questions, cvWords, interviewUrl } = brief;
  return (
    <Facts
      facts={[
        ['Job brief', jobBrief],
        ...questions.map(({ text, requiredAnswer }, index): Fact => [
          `Question ${index + 1}`,
          `${text} (${RULE_LABELS[requiredAnswer ?? 'open']})`,
        ]),
        ['CV words', joinWords(cvWords) || 'None'],
        [
          'Booking link',
          interviewUrl || 'None. The invitation asks for a reply with times that suit.',
        ],
      ]}
    />
  );
}
