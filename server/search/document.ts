import { fold } from '../records/fold.ts';
import {
  compoundsOf,
  digitsOf,
  emailWord,
  findableByStart,
  MIN_PHONE_TAIL,
  pairsOf,
  PHONE_LIKE,
  runTogether,
  wordsOf,
} from '../records/words.ts';

export interface Searchable {
  name: string;
  email: string;
  phones: string[];
  /** Found by whole words: the reference, the message, each CV's text and so on. */
  texts: string[];
}

/** Keeps a document within PostgreSQL's 1 MB for a tsvector, at three bytes a character. */
const MAX_DOCUMENT_LENGTH = 300_000;
/** Stands where a phrase must not run on. */
const BREAK = ' | ';

const EMAIL_LIKE =
  /(?<![\p{L}\p{N}])[\p{L}\p{N}][\p{L}\p{N}._+'-]{0,63}@(?:[\p{L}\p{N}-]+\.)+\p{L}+/gu;
const ARABIC_ARTICLE = /^[وبفك]?ال(?=...)/u;

/** Shorter runs of digits in a text are mostly years, and longer ones are no phone number. */
const isWholePhone = (digits: string) => digits.length >= 9 && digits.length <= 15;

/** Each tail can be found by its start, so any part of the number finds it. */
function tailsOf(digits: string): string[] {
  const length = digits.length - MIN_PHONE_TAIL + 1;
  return Array.from({ length }, (_, at) => digits.slice(at));
}

/** Müller and Søren as their owners write them where the letter is missing. */
function spelledOut(name: string): string {
  return name
    .normalize('NFC')
    .replace(/[äöüø]/giu, '$&e')
    .replace(/å/giu, 'aa');
}

function identityWords({ name, email, phones }: Searchable): string[] {
  const address = fold(email);
  const [mailbox = '', domain = ''] = address.split('@');
  const names = fold(`${name} ${spelledOut(name)}`);
  return [
    ...wordsOf(names),
    ...compoundsOf(names),
    runTogether(wordsOf(fold(name))),
    ...wordsOf(mailbox),
    runTogether(wordsOf(mailbox)),
    runTogether(wordsOf(domain)),
    emailWord(address),
    ...phones.flatMap((phone) => tailsOf(digitsOf(fold(phone)))),
  ];
}

function otherForms(folded: string, words: string[]): string[] {
  const emails = folded.includes('@') ? (folded.match(EMAIL_LIKE) ?? []) : [];
  const phones = (folded.match(PHONE_LIKE) ?? []).map(digitsOf).filter(isWholePhone);
  return [
    ...compoundsOf(folded),
    ...pairsOf(words),
    ...words.flatMap((word) => (ARABIC_ARTICLE.test(word) ? word.replace(ARABIC_ARTICLE, '') : [])),
    ...[...emails.map(emailWord), ...phones.flatMap(tailsOf)].map(findableByStart),
  ];
}

/** What the index stores: the words in their order, and the other forms that should find them. */
export function documentFor(record: Searchable): string {
  const parts = [record.name, record.email, ...record.texts].flatMap((text) => {
    const folded = fold(text);
    const words = wordsOf(folded);
    return [words.join(' '), ...new Set(otherForms(folded, words))];
  });
  const identity = new Set(identityWords(record).map(findableByStart));
  const document = ` ${[...identity, ...parts].filter(Boolean).join(BREAK)} `;
  return document.slice(0, document.lastIndexOf(' ', MAX_DOCUMENT_LENGTH) + 1);
}
