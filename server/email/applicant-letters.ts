import type { Letter } from './render.ts';

/** Nothing here comes from the form, not even a name: its address may be a stranger's. */
export interface Addressee {
  company: string;
  reference: string;
  link: string;
  hasCv: boolean;
}

const ownLink = (url: string) => ({ label: 'Open your application', url });

function whatFollows(mayBeCalled: boolean, hasQuestions: boolean): string {
  if (mayBeCalled) {
    return 'You agreed to a short screening call. It comes in the daytime, and the voice is an AI. If you prefer, answer the same questions in writing with the link below.';
  }
  return hasQuestions
    ? 'We have a few questions, which you can answer in writing with the link below. Would you rather not? A person will be in touch.'
    : 'You will hear from us about the next step.';
}

export function receiptLetter(to: Addressee, mayBeCalled: boolean, hasQuestions: boolean): Letter {
  return {
    subject: `We have your application (${to.reference})`,
    blocks: [
      'Hello,',
      `Thank you for applying to ${to.company}. Your reference is ${to.reference}.`,
      whatFollows(mayBeCalled, hasQuestions),
      ...(to.hasCv ? [] : ['We do not have your CV yet. Please add it with the link below.']),
      `Your own link lets you add a CV${mayBeCalled ? ', stop calls' : ''} or ask us to erase your application. Please keep it to yourself.`,
      ownLink(to.link),
      'If you did not apply, someone gave us your address. The same link lets you have it erased.',
    ],
  };
}

export function questionsLetter(to: Addressee): Letter {
  return {
    subject: `A few questions about your application (${to.reference})`,
    blocks: [
      'Hello,',
      `${to.company} has a few questions about your application. You need no phone call for them: you can answer in writing, whenever it suits you.`,
      ownLink(to.link),
      `Your reference is ${to.reference}.`,
    ],
  };
}

export function interviewLetter(to: Addressee, bookingUrl: string | null): Letter {
  return {
    subject: `Let us book your interview (${to.reference})`,
    blocks: [
      'Hello,',
      `Thank you for your application. We would like to invite you to an interview with ${to.company}.`,
      bookingUrl
        ? { label: 'Choose a time for your interview', url: bookingUrl }
        : 'Please reply to this email with a few times that suit you.',
      `Your reference is ${to.reference}.`,
      [ownLink(to.link)],
    ],
  };
}

export function informationLetter(to: Addressee, openQuestions: string[]): Letter {
  const questions = ['Please use the link below to answer:', openQuestions];
  return {
    subject: `We need a little more information (${to.reference})`,
    blocks: [
      'Hello,',
      `Thank you for your application. Before ${to.company} can go on with your application, we need a little more from you.`,
      ...(openQuestions.length > 0 ? questions : []),
      ...(to.hasCv ? [] : ['Please add your CV with the link below.']),
      ownLink(to.link),
      `Your reference is ${to.reference}.`,
    ],
  };
}
