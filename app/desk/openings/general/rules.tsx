import type { Brief } from '../../../../server/contract/follow-up/brief.ts';
import { NEXT_STEP_LABELS } from '../../../../server/contract/follow-up/screening.ts';
import { Card } from '../../../ui/card.tsx';
import { List, ListItem } from '../../../ui/list.tsx';

const ALL_OF = new Intl.ListFormat('en');

/** The saved rules in plain words, in the order in which they are tried. */
export function Rules({ brief: { questions, cvWords } }: { brief: Brief }) {
  const answers = questions.flatMap(({ requiredAnswer }, index) =>
    requiredAnswer ? `${requiredAnswer} to question ${index + 1}` : [],
  );
  const words = ALL_OF.format(cvWords.map((word) => `“${word}”`));
  const passed = [
    answers.length > 0
      ? `The applicant answered ${ALL_OF.format(answers)}`
      : 'The applicant answered the questions',
    words ? `their CV contains ${words}` : 'there is a CV',
  ].join(', and ');
  const doubts = [
    'An answer is not the required one',
    'a call was missed twice or gave no answers and nothing was written',
    ...(words ? ['the CV lacks a word or cannot be read'] : []),
  ];

  return (
    <Card
      title="How the next step is chosen"
      description="The first rule that fits applies. A contract or a rejection is only ever a person's act."
    >
      <List>
        <ListItem
          title={`1. ${NEXT_STEP_LABELS['person-reviews']}`}
          detail={`${new Intl.ListFormat('en', { type: 'disjunction' }).format(doubts)}. The applicant is told no reason.`}
        />
        <ListItem
          title={`2. ${NEXT_STEP_LABELS['request-information']}`}
          detail="A required answer was unclear, or there is no CV yet. Their page and an email ask for what is missing."
        />
        <ListItem
          title={`3. ${NEXT_STEP_LABELS['book-interview']}`}
          detail={`${passed}. Their page and an email invite them.`}
        />
      </List>
    </Card>
  );
}
