import type { Speaker } from '../demo-state.ts';

export const SAMPLE_LINES: [Speaker, string][] = [
  [
    'recruiter',
    "Hello, I'm the AI recruiter. You just applied for the warehouse team lead role. Do you have a minute?",
  ],
  ['applicant', 'That was quick! Yes, go ahead.'],
  [
    'recruiter',
    "You'd lead eight people on the early shift. Are you allowed to work in this country?",
  ],
  ['applicant', 'Yes, I am.'],
  ['recruiter', 'Have you led a team before?'],
  ['applicant', 'For three years. I ran a packing line of six people.'],
  ['recruiter', 'Shifts begin at six. Does that suit you, and when could you start?'],
  ['applicant', 'Early suits me. I could start in two weeks.'],
  ['recruiter', "Thank you, that's all I need. I'll send you a link to book an interview."],
];

export const SAMPLE_ANSWERS: [question: string, answer: string][] = [
  ['Right to work', 'Yes'],
  ['Has led a team', '3 years'],
  ['Early shifts', 'Yes'],
  ['Can start', 'In 2 weeks'],
];

export const SAMPLE_NEXT_STEP = 'Book an interview';
