import { APPLICATIONS_PATH, MESSAGES_PATH } from '../../server/contract/paths.ts';
import type { Receipt } from '../../server/contract/receipts.ts';

/** What happens next, as the success view and its toast say it. */
export interface Success {
  text: string;
  toast: string;
}

export const declinedCall = (number: string, hasQuestions: boolean): Success => ({
  text: hasQuestions
    ? 'You did not ask for an AI call. Answer our questions in writing, or else a person will be in touch.'
    : 'You did not ask for an AI call. You will hear from us about the next step.',
  toast: `Your application number is ${number}. You will get no AI call.`,
});

/** For a first version that stands after a late correction has put its call in doubt. */
export const keptFirstVersion = (number: string): Success => ({
  text: 'We have your first version, and our team will be in touch.',
  toast: `Your application number is ${number}.`,
});

/** What differs between the two things a visitor can send. */
export const APPLICATION = {
  noun: 'application',
  path: APPLICATIONS_PATH,
  page: '/find-work',
  failedTitle: 'Submission Failed',
  successHeading: 'Thanks for submitting!',
  numberLabel: 'Application number',
  successTitle: 'Application Submitted!',
  success: (number: string): Success => ({
    text: 'Our AI will chat with you shortly.',
    toast: `Your application number is ${number}. Our AI recruiter will contact you shortly.`,
  }),
};

export type Kind = typeof APPLICATION;

export const MESSAGE: Kind = {
  noun: 'message',
  path: MESSAGES_PATH,
  page: '/contact',
  failedTitle: 'Message Failed',
  successHeading: 'Message sent successfully!',
  numberLabel: 'Message number',
  successTitle: 'Message Sent!',
  success: (number) => ({
    text: "We'll get back to you soon.",
    toast: `Your message number is ${number}.`,
  }),
};

export function kindAt(path: string): Kind | undefined {
  return [APPLICATION, MESSAGE].find((kind) => kind.path === path);
}

export function numberOf({ applicationId, messageId }: Receipt): string {
  return `#${applicationId ?? messageId}`;
}
