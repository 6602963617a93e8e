// Documents and queries are both split here, after `fold`, which is why the two databases agree.

const UNSPACED_SCRIPTS = 'Han Hiragana Katakana Hangul Thai Lao Khmer Myanmar'.split(' ');
const UNSPACED = `[ー${UNSPACED_SCRIPTS.map((script) => `\\p{sc=${script}}`).join('')}]`;
const LETTER = `(?:(?!${UNSPACED})[\\p{L}\\p{N}\\p{M}])`;

/** A longer run of letters is no word, and PostgreSQL would refuse it. It is taken in pieces. */
const MAX_LETTERS = 64;
const LETTERS = `${LETTER}{1,${MAX_LETTERS}}`;

/** What stands before .NET in the name of a framework. Before any other word, it ends a site's name. */
const DOT_NET = 'asp|ado|vb|ml|c|json|akka|quartz|ninject|basic|studio|microsoft|ms';

/** The .it of an address is not IT, its .net is not .NET, and the c of c.cruz@ is not C. */
const ADDRESS_PART = [
  `\\.(?<=(?:@|//|www\\.)[\\p{L}\\p{N}.-]{2,100})[a-z]{2,12}(?![.-]?${LETTER})`,
  `\\.(?<=${LETTER}\\.)(?<!\\b(?:${DOT_NET})\\.)(?:com|net|org|edu|gov)(?!${LETTER})`,
  `[a-z](?=(?:[._+-][\\w.+-]{0,63})?@)`,
].join('|');

/** A script that has no spaces is taken a character at a time. C++, C# and .NET keep their signs. */
const WORD = new RegExp(
  `(${ADDRESS_PART})|${UNSPACED}|[a-z]#|\\.net(?!${LETTER})|${LETTERS}(?:\\+\\+)?`,
  'gu',
);
const COMPOUND = new RegExp(`(?<!${LETTER})${LETTERS}(?:(?:[.'’&]|\\p{Pd}\\n?)${LETTERS})+`, 'gu');
const ONE_UNSPACED = new RegExp(`^${UNSPACED}$`, 'u');
const TOO_LONG = new RegExp(`(?<=^.{${MAX_LETTERS}}).+`, 'su');

export const PHONE_LIKE = /[+(]{0,2}\d(?:[\p{Pd} ()./]{0,3}\d)+/gu;
export const MIN_PHONE_TAIL = 4;

/** A part of an address that is no word is marked with @, so that only the address finds it. */
export function wordsOf(folded: string): string[] {
  return Array.from(folded.matchAll(WORD), ([word, part]) =>
    part ? `@${part.replace('.', '')}` : word,
  );
}

export const digitsOf = (folded: string) => folded.replace(/\D/g, '');

export const runTogether = (words: string[]) =>
  words.join('').replaceAll('@', '').replace(TOO_LONG, '');

/** Node.js as nodejs, O'Brien as obrien, and a word that was hyphenated at the end of a line. */
export function compoundsOf(folded: string): string[] {
  return (folded.match(COMPOUND) ?? []).map((compound) => runTogether(wordsOf(compound)));
}

/** HTML5 and ISO9001 as a name and a number. The language level C1 holds no C. */
export const nameAndNumberOf = (word: string): string[] =>
  /^([a-z]{3,})(\d+)$/.exec(word)?.slice(1) ?? [];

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
