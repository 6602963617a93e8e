import { parsePhoneNumberFromString, type CountryCode } from 'libphonenumber-js/max';
import { REFERENCE_PATTERN } from '../contract/reference.ts';
import { toE164 } from '../records/phone.ts';
import { fold } from '../records/fold.ts';
import {
  digitsOf,
  emailWord,
  findableByStart,
  MIN_PHONE_TAIL,
  nameAndNumberOf,
  PHONE_LIKE,
  runTogether,
  wordsOf,
} from '../records/words.ts';

/** These words in a row, or a word that starts so. With `beside`, one of those starts is needed too. */
export type Pattern = { words: string[] } | { start: string; beside?: string[] };

/** A record must match one pattern of every clause. */
export type Clause = Pattern[];

/** What a document holds if it matches. */
export const asStored = (pattern: Pattern) =>
  'start' in pattern ? ` ${pattern.start}` : ` ${pattern.words.join(' ')} `;

const CHUNK = /[^\s,;、"“”„]+/u;
const PART = new RegExp(
  `["“„](?<quoted>[^"“”]*)["“”]|(?<phone>${PHONE_LIKE.source})(?![^\\s,;])|${CHUNK.source}`,
  'gu',
);

const SHORT_START = /^~[a-z]{1,2}$/;

const startOf = (word: string): Pattern => ({ start: findableByStart(word) });

/** The same number may be on record with or without its country code and its leading zero. */
function phonePatterns(typed: string, country: CountryCode): Pattern[] {
  const digits = digitsOf(typed);
  // A number that is too doubtful to be called must still be found.
  const number = toE164(typed, country) ?? typed.replace(/^00/, '+');
  const national = parsePhoneNumberFromString(number, country)?.nationalNumber;
  const withoutZeros = digits.replace(/^0+(?=\d{6})/, '');
  return [...new Set([digits, withoutZeros, national ?? digits])].map(startOf);
}

/** ISO 9001 and ISO9001 are the same, however the record or the query has it. */
function spellingsOf(words: string[]): Clause {
  const joined = runTogether(words);
  const spellings = [words, [joined], nameAndNumberOf(joined)].filter(({ length }) => length > 0);
  return [...new Set(spellings.map((spelling) => spelling.join(' ')))].map((spelling) => ({
    words: spelling.split(' '),
  }));
}

function quotedClause(words: string[]): Clause {
  if (words.length < 2) return words.map((word) => ({ words: [word] }));
  // The start finds a whole name with its initials, which the index keeps nowhere else.
  return [...spellingsOf(words), startOf(runTogether(words))];
}

function chunkClause(chunk: string): Clause {
  const words = wordsOf(chunk);
  if (words.length === 0) return [];
  if (/[\p{L}\p{N}].*@/u.test(chunk)) {
    return [startOf(emailWord(chunk.replace(/^(?:mailto:|[<(])|[>).]+$/g, '')))];
  }
  const joined = runTogether(words);
  const asSite = /\w\.\w/.test(chunk) ? [{ words: wordsOf(`//${chunk}`) }] : [];
  const asStart = chunk.endsWith('*') ? [{ start: joined }] : [];
  return [...spellingsOf(words), ...asSite, ...asStart, startOf(joined)];
}

/**
 * C, R, Go and AI are skills. They are the start of a name only beside another word of that name,
 * as in "Tess C", or, for two letters, while they are all that has been typed.
 */
function withInitials(clause: Clause, _: number, all: Clause[]): Clause {
  const others = all.filter((other) => other !== clause).flat();
  const beside = others.flatMap((other) => ('start' in other ? other.start : []));
  const isStarred = clause.filter((pattern) => 'start' in pattern).length > 1;
  return clause.flatMap((pattern) => {
    if (isStarred || !('start' in pattern) || !SHORT_START.test(pattern.start)) return pattern;
    if (all.length === 1 && pattern.start.length > 2) return pattern;
    return beside.length > 0 ? { ...pattern, beside } : [];
  });
}

/** No clauses means that the query has no word in it. */
export function parseQuery(query: string, country: CountryCode): Clause[] {
  const folded = fold(query).trim();
  const clauses = [...folded.matchAll(PART)].map(({ 0: part, groups }): Clause => {
    const words = wordsOf(part);
    if (groups?.quoted !== undefined) return quotedClause(words);
    const isPhone = groups?.phone !== undefined && digitsOf(part).length >= MIN_PHONE_TAIL;
    return isPhone ? [{ words }, ...phonePatterns(part, country)] : chunkClause(part);
  });

  // A reference is read out, and so typed, in halves.
  const halves = /^(\w{4}) (\w{4})$/.exec(folded)?.slice(1).join('') ?? '';
  const reference = REFERENCE_PATTERN.test(halves.toUpperCase()) ? [{ words: [halves] }] : [];
  const meant = clauses.filter((clause) => clause.length > 0).map(withInitials);
  return meant.map((clause) => [...clause, ...reference]);
}
