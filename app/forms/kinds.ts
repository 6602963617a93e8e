import { APPLICATIONS_PATH, MESSAGES_PATH } from '../../server/contract/paths.ts';
import type { Receipt } from '../../server/contract/receipts.ts';

/** What differs between the two things a visitor can send. */
export const APPLICATION = {
  noun: 'application',
  path: APPLICATIONS_PATH,
  page: '/find-work',
  failedTitle: 'Submission Failed',
  successHeading: 'Thanks for submitting!',
  successText: 'Our AI will chat with you shortly.',
  successToast: (receipt: Receipt) => ({
    title: 'Application Submitted!',
    message: `Your application number is ${numberOf(receipt)}. Our AI recruiter will contact you shortly.`,
  }),
};

export type Kind = typeof APPLICATION;

export const MESSAGE: Kind = {
  noun: 'message',
  path: MESSAGES_PATH,
  page: '/contact',
  failedTitle: 'Message Failed',
  successHeading: 'Message sent successfully!',
  successText: "We'll get back to you soon.",
  successToast: (receipt) => ({
    title: 'Message Sent!',
    message: `Your message number is ${numberOf(receipt)}.`,
  }),
};

export function kindAt(path: string): Kind | undefined {
  return [APPLICATION, MESSAGE].find((kind) => kind.path === path);
}

export function numberOf({ applicationId, messageId }: Receipt): string {
  return `#${applicationId ?? messageId}`;
}
