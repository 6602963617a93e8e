import { BLANK_OPENING, type OpeningFields } from '../../../server/contract/openings/opening.ts';

export const EXAMPLE_OPENING: OpeningFields = {
  ...BLANK_OPENING,
  title: 'Warehouse picker',
  description:
    'You pick and pack orders in a team, on your feet for most of the shift. We train you in your first week, so you need no experience.',
  cvRequired: false,
  questions: [
    {
      id: 'right-to-work',
      text: 'Are you legally allowed to work in the country where the job is?',
      type: 'yes-no',
      askedIn: 'form',
      mustBe: ['yes'],
    },
    {
      id: 'shift',
      text: 'Which shift suits you best?',
      type: 'choice',
      options: ['Early', 'Late', 'Night'],
      askedIn: 'form',
    },
    {
      id: 'hours',
      text: 'How many hours a week can you work?',
      type: 'number',
      askedIn: 'screening',
      mustBe: { min: 20 },
    },
    { id: 'start', text: 'When could you start?', type: 'text', askedIn: 'screening' },
  ],
};
