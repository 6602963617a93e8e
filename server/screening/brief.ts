import type { Brief } from '../contract/follow-up/brief.ts';

export const DEFAULT_BRIEF: Brief = {
  version: 1,
  jobBrief:
    'We are looking at your application for our open roles. This first call checks a few basics. The hiring team will tell you about the work itself, the hours and the pay.',
  questions: [
    {
      text: 'Are you legally allowed to work in the country where the job is?',
      requiredAnswer: 'yes',
    },
    { text: 'Are you still interested in the job?', requiredAnswer: 'yes' },
    { text: 'When could you start?', requiredAnswer: null },
  ],
  cvWords: [],
  interviewUrl: '',
};

/** Names an answer in the platform's results. With the wording in it, it fits no other question. */
export function answerKey(text: string, index: number): string {
  const words = text.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  return [`q${index + 1}`, ...words].join('_').slice(0, 60);
}
