export interface NameParts {
  given: string;
  family: string;
}

const TITLE = /^(?:dr|dra|prof|mr|mrs|ms|miss|mx|mme|mlle|sra|srta|rev)\.?$/i;
const SUFFIX = /^(?:jr|sr|ii|iii|iv|phd|esq|[bm]sc|[bm]eng)$/i;
/** Never in a name's own capitals, because Mba, Ma and Ba are family names. */
const DEGREE = /^(?:MBA|[BM][AS]|MD|JD|CPA|CFA|PMP|RN|LPN|CNA|DDS|MPH|LL[BM]|mba|md|cpa|rn)$/;
const ABBREVIATION = /^[A-Z]{2,5}(?:-[A-Z]+)?$/;
const PARTICLE =
  /^(?:van|von|der|den|de|del|della|di|da|das|do|dos|du|la|le|ten|ter|zu|bin|binti|ibn|al|el|st\.?)$/i;
const FAMILY_FIRST = /^[\p{sc=Han}\p{sc=Hangul}]/u;
/** Two capitals that end in a consonant are initials, as in AJ. */
const IN_CAPITALS = /^(?:\p{Lu}[\p{Lu}\p{M}'’-]{2,}|\p{Lu}[AEIOU])$/u;
/** Pronouns and nicknames. */
const ASIDE = /[(（[][^)）\]]*[)）\]]|["“][^"”]*["”]|\b(?:she|he|they)\/[a-z/]+/giu;

const undotted = (word: string) => word.replaceAll('.', '');
const isSuffix = (word: string) => SUFFIX.test(undotted(word));
const isDegree = (word: string) => DEGREE.test(undotted(word));
const hasSmallLetter = (word: string) => /\p{Ll}/u.test(word);

function wordsOf(text: string): string[] {
  const spaced = text.replace(/^\s*(\p{L}+\.)/u, (word: string) =>
    TITLE.test(word.trim()) ? `${word} ` : word,
  );
  return spaced.split(/\s+/).filter((word) => /[\p{L}\p{N}]/u.test(word));
}

/** A degree goes only where `fewest` words are left without it. */
function withoutHonours(words: string[], fewest: number): string[] {
  const from = words.findIndex((word) => !TITLE.test(word));
  const to = words.findLastIndex(
    (word, at) => !isSuffix(word) && !(isDegree(word) && at - from >= fewest),
  );
  return from >= 0 && to >= from ? words.slice(from, to + 1) : words;
}

/** Where the family name starts and ends, in two words or more with no comma. */
function familyRange(words: string[]): [from: number, to: number] {
  if (FAMILY_FIRST.test(words[0] ?? '')) return [0, 1];
  const particleAt = words.findIndex((word, at) => at > 0 && PARTICLE.test(word));
  const capitals = words.map((word) => IN_CAPITALS.test(word));
  if (words.some(hasSmallLetter) && capitals[0] !== capitals.at(-1)) {
    if (capitals[0]) return [0, capitals.indexOf(false)];
    if (particleAt < 0) return [capitals.lastIndexOf(false) + 1, words.length];
  }
  return [particleAt > 0 ? particleAt : words.length - 1, words.length];
}

/** A guess, for a greeting or a system that insists on two fields. One word is all given name. */
export function splitName(name: string): NameParts {
  const visible = name.replace(/[\p{Bidi_Control}\u200b\u2060\u00ad\ufeff]/gu, '');
  const text = visible.replace(ASIDE, ' ').trim() || visible;
  const [first = [], ...others] = text.split(/[,，]/).map(wordsOf);
  // After a whole name, whatever is abbreviated is a qualification.
  const isWhole = first.length > 1 && first.every(hasSmallLetter) && !PARTICLE.test(first[0] ?? '');
  const isHonour = (word: string) =>
    isSuffix(word) ||
    (isWhole && ABBREVIATION.test(undotted(word))) ||
    (first.length > 1 && DEGREE.test(undotted(word).toUpperCase()));
  const second = others.find((words) => !words.every(isHonour));
  const words = withoutHonours(first, 2);
  if (second) return { given: withoutHonours(second, 1).join(' '), family: words.join(' ') };
  if (words.length < 2) return { given: words.join(' '), family: '' };

  const [from, to] = familyRange(words);
  const given = from === 0 ? words.slice(to) : words.slice(0, from);
  return { given: given.join(' '), family: words.slice(from, to).join(' ') };
}
