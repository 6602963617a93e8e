// Documents and queries are both split here, after `fold`, which is why the two databases agree.

const UNSPACED_SCRIPTS = 'Han Hiragana Katakana Hangul Thai Lao Khmer Myanmar'.split(' ');
const UNSPACED = `[ー${UNSPACED_SCRIPTS.map((script) => `\\p{sc=${script}}`).join('')}]`;
const LETTER = `(?:(?!${UNSPACED})[\\p{L}\\p{N}\\p{M}])`;

/** A longer run of letters is no word, and PostgreSQL would refuse it. It is taken in pieces. */
const MAX_LETTERS = 64;
const LETTERS = `${LETTER}{1,${MAX_LETTERS}}`;

/** A script that has no spaces is taken a character at a time. C++, C# and .NET keep their signs. */
const WORD = new RegExp(`${UNSPACED}|[a-z]#|\\.net(?!${LETTER})|${LETTERS}(?:\\+\\+)?`, 'gu');
const COMPOUND = new RegExp(`(?<!${LETTER})${LETTERS}(?:(?:[.'’&]|\\p{Pd}\\n?)${LETTERS})+`, 'gu');
const ONE_UNSPACED = new RegExp(`^${UNSPACED}$`, 'u');
const TOO_LONG = new RegExp(`(?<=^.{${MAX_LETTERS}}).+`, 'su');

export const PHONE_LIKE = /[+(]{0,2}\d(?:[\p{Pd} ()./]{0,3}\d)+/gu;
export const MIN_PHONE_TAIL = 4;

export const wordsOf = (folded: string): string[] => folded.match(WORD) ?? [];

export const digitsOf = (folded: string) => folded.replace(/\D/g, '');

export const runTogether = (words: string[]) => words.join('').replace(TOO_LONG, '');

/** Node.js as nodejs, O'Brien as obrien, and a word that was hyphenated at the end of a line. */
export function compoundsOf(folded: string): string[] {
  return (folded.match(COMPOUND) ?? []).map((compound) => runTogether(wordsOf(compound)));
}

/** Neighbouring characters of a script without spaces. A pair is far rarer than either half. */
export function pairsOf(words: string[]): string[] {
  return words.flatMap((word, at) => {
    const next = words[at + 1] ?? '';
    return ONE_UNSPACED.test(word) && ONE_UNSPACED.test(next) ? word + next : [];
  });
}

/** An address, or the start of one, as a single word. */
export function emailWord(folded: string): string {
  return folded.replace(/[^\p{L}\p{N}\p{M}@.+]/gu, '_').replace(TOO_LONG, '');
}

/** The form of a word that its first letters find. Without the mark, java would find JavaScript. */
export const findableByStart = (word: string) => `~${word}`;
