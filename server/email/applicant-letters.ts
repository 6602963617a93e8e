import type { Locale } from '../contract/locales.ts';
import { messagesFor } from '../contract/messages/messages-for.ts';
import type { Letter } from './render.ts';

/** Nothing here comes from the form, not even a name: its address may be a stranger's. */
export interface Addressee {
  company: string;
  reference: string;
  link: string;
  /** It has none, and its opening asks for one. */
  lacksCv: boolean;
  locale: Locale;
}

const wordsFor = ({ locale }: Addressee) => messagesFor(locale).email;

const ownLink = (to: Addressee) => ({ label: wordsFor(to).open, url: to.link });

const letter = (to: Addressee, subject: string, blocks: Letter['blocks']): Letter => ({
  locale: to.locale,
  subject,
  blocks: [wordsFor(to).greeting, ...blocks],
});

export function receiptLetter(to: Addressee, mayBeCalled: boolean, hasQuestions: boolean): Letter {
  const { company, reference } = to;
  const { receipt } = wordsFor(to);
  const withoutCall = hasQuestions ? receipt.questions : receipt.nextStep;
  return letter(to, receipt.subject({ reference }), [
    receipt.thanks({ company, reference }),
    mayBeCalled ? receipt.call : withoutCall,
    ...(to.lacksCv ? [receipt.noCv] : []),
    mayBeCalled ? receipt.linkWithCalls : receipt.link,
    ownLink(to),
    receipt.notYou,
  ]);
}

export function questionsLetter(to: Addressee): Letter {
  const { company, reference } = to;
  const words = wordsFor(to);
  return letter(to, words.questions.subject({ reference }), [
    words.questions.text({ company }),
    ownLink(to),
    words.reference({ reference }),
  ]);
}

export function interviewLetter(to: Addressee, bookingUrl: string | null): Letter {
  const { company, reference } = to;
  const words = wordsFor(to);
  return letter(to, words.interview.subject({ reference }), [
    words.interview.text({ company }),
    bookingUrl ? { label: words.interview.book, url: bookingUrl } : words.interview.reply,
    words.reference({ reference }),
    [ownLink(to)],
  ]);
}

export function informationLetter(to: Addressee, openQuestions: string[]): Letter {
  const { company, reference } = to;
  const words = wordsFor(to);
  return letter(to, words.information.subject({ reference }), [
    words.information.text({ company }),
    ...(openQuestions.length > 0 ? [words.information.answer, openQuestions] : []),
    ...(to.lacksCv ? [words.information.addCv] : []),
    ownLink(to),
    words.reference({ reference }),
  ]);
}
