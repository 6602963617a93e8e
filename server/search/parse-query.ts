import { parsePhoneNumberFromString, type CountryCode } from 'libphonenumber-js/max';
import { REFERENCE_PATTERN } from '../contract/reference.ts';
import { toE164 } from '../records/phone.ts';
import { fold } from '../records/fold.ts';
import {
  digitsOf,
  emailWord,
  findableByStart,
  MIN_PHONE_TAIL,
  PHONE_LIKE,
  runTogether,
  wordsOf,
} from '../records/words.ts';

/** These words in a row, or a word that starts so. */
export type Pattern = { words: string[] } | { start: string };

/** A record must match one pattern of every clause. */
export type Clause = Pattern[];

const CHUNK = /[^\s,;、"“”„]+/u;
const PART = new RegExp(
  `["“„](?<quoted>[^"“”]*)["“”]|(?<phone>${PHONE_LIKE.source})(?![^\\s,;])|${CHUNK.source}`,
  'gu',
);

const startOf = (word: string): Pattern => ({ start: findableByStart(word) });

/** The same number may be on record with or without its country code and its leading zero. */
function phonePatterns(typed: string, country: CountryCode): Pattern[] {
  const digits = digitsOf(typed);
  const national = parsePhoneNumberFromString(toE164(typed, country) ?? '')?.nationalNumber;
  const withoutZeros = digits.replace(/^0+(?=\d{6})/, '');
  return [...new Set([digits, withoutZeros, national ?? digits])].map(startOf);
}

function chunkClause(chunk: string, isFirst: boolean): Clause {
  const words = wordsOf(chunk);
  if (words.length === 0) return [];
  if (/[\p{L}\p{N}].*@/u.test(chunk)) {
    return [startOf(emailWord(chunk.replace(/^(?:mailto:|[<(])|[>).]+$/g, '')))];
  }
  const joined = runTogether(words);
  const clause: Clause = words.length > 1 ? [{ words }, { words: [joined] }] : [{ words }];
  if (chunk.endsWith('*')) return [...clause, startOf(joined), { start: joined }];
  // A letter alone is the language C or R, but after a name it is an initial.
  return joined.length === 1 && isFirst ? clause : [...clause, startOf(joined)];
}

/** No clauses means that the query has no word in it. */
export function parseQuery(query: string, country: CountryCode): Clause[] {
  const folded = fold(query).trim();
  const clauses = [...folded.matchAll(PART)].map(({ 0: part, groups }, at): Clause => {
    const words = wordsOf(part);
    if (groups?.quoted !== undefined) return words.length > 0 ? [{ words }] : [];
    const isPhone = groups?.phone !== undefined && digitsOf(part).length >= MIN_PHONE_TAIL;
    return isPhone ? [{ words }, ...phonePatterns(part, country)] : chunkClause(part, at === 0);
  });

  // A reference is read out, and so typed, in halves.
  const halves = /^(\w{4}) (\w{4})$/.exec(folded)?.slice(1).join('') ?? '';
  const reference = REFERENCE_PATTERN.test(halves.toUpperCase()) ? [{ words: [halves] }] : [];
  return clauses.filter((clause) => clause.length > 0).map((clause) => [...clause, ...reference]);
}
