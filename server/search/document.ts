import { fold } from '../records/fold.ts';
import {
  compoundsOf,
  digitsOf,
  emailWord,
  findableByStart,
  MIN_PHONE_TAIL,
  nameAndNumberOf,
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
const SPACED_OUT = /(?<!\S)\p{L}(?: \p{L}){3,30}(?![\p{L}\p{N}])/gu;
const LINE_END_HYPHEN = /(?<=\p{L})\p{Pd}\n(?=\p{L})/gu;
const INITIAL = /(?<!\S)[a-z]\.?(?!\S)/g;

/** The longest number, dialled with a prefix such as 011. */
const MAX_PHONE_DIGITS = 18;

/** Fewer digits in a text are mostly years. More may be two numbers, or a number before a date. */
const holdsPhone = (digits: string) => digits.length >= 9 && digits.length <= 2 * MAX_PHONE_DIGITS;

/** Each tail can be found by its start, so any part of the number finds it. */
function tailsOf(digits: string): string[] {
  const length = digits.length - MIN_PHONE_TAIL + 1;
  return Array.from({ length }, (_, at) => digits.slice(at, at + MAX_PHONE_DIGITS));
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
  const phones = (folded.match(PHONE_LIKE) ?? []).map(digitsOf).filter(holdsPhone);
  return [
    ...compoundsOf(folded),
    ...pairsOf(words),
    ...words.flatMap(nameAndNumberOf),
    ...(folded.match(SPACED_OUT) ?? []).map((letters) => letters.replaceAll(' ', '')),
    ...words.flatMap((word) => (ARABIC_ARTICLE.test(word) ? word.replace(ARABIC_ARTICLE, '') : [])),
    ...[...emails.map(emailWord), ...phones.flatMap(tailsOf)].map(findableByStart),
  ];
}

/** A text's words in their order, and the other forms that should find them. */
export function wordsFor(folded: string): string {
  const words = wordsOf(folded);
  // A hyphen at the end of a line may or may not belong to its word, so both readings are kept.
  const unbroken = folded.replace(LINE_END_HYPHEN, '');
  const secondReading = unbroken === folded ? [] : wordsOf(unbroken);
  return [words.join(' '), ...new Set(otherForms(folded, words)), secondReading.join(' ')]
    .filter(Boolean)
    .join(BREAK);
}

/** What the index stores for a record. */
export function documentFor(record: Searchable): string {
  const identity = new Set(identityWords(record).map(findableByStart));
  const name = fold(record.name).replace(INITIAL, '');
  const parts = [name, ...[record.email, ...record.texts].map(fold)].map(wordsFor);
  const document = ` ${[...identity, ...parts].filter(Boolean).join(BREAK)} `;
  return document.slice(0, document.lastIndexOf(' ', MAX_DOCUMENT_LENGTH) + 1);
}
