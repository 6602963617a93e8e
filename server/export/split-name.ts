export interface NameParts {
  given: string;
  family: string;
}

const TITLE = /^(?:dr|prof|mr|mrs|ms|miss|mx)\.?$/i;
const SUFFIX = /^(?:jr|sr|ii|iii|iv|ph\.?d|mba|msc|bsc|m\.?d|cpa|esq)\.?$/i;
const PARTICLE =
  /^(?:van|von|der|den|de|del|della|di|da|das|do|dos|du|la|le|ten|ter|zu|bin|binti|ibn|al|el|st\.?)$/i;
const FAMILY_FIRST = /^[\p{sc=Han}\p{sc=Hangul}]/u;

const wordsOf = (text: string) => text.split(/\s+/).filter(Boolean);

function withoutHonours(words: string[]): string[] {
  const from = words.findIndex((word) => !TITLE.test(word));
  const to = words.findLastIndex((word) => !SUFFIX.test(word));
  return from >= 0 && to >= from ? words.slice(from, to + 1) : words;
}

/** A guess, for systems that insist on two fields. A name of one word is all given name. */
export function splitName(name: string): NameParts {
  const [first = [], second] = name
    .split(',')
    .map(wordsOf)
    .filter((words, at) => at === 0 || !words.every((word) => SUFFIX.test(word)))
    .map(withoutHonours);
  if (second) return { given: second.join(' '), family: first.join(' ') };
  if (first.length < 2) return { given: first.join(' '), family: '' };
  if (FAMILY_FIRST.test(name)) return { given: first.slice(1).join(' '), family: first[0] ?? '' };

  const particleAt = first.findIndex((word, at) => at > 0 && PARTICLE.test(word));
  const familyAt = particleAt > 0 ? particleAt : first.length - 1;
  return { given: first.slice(0, familyAt).join(' '), family: first.slice(familyAt).join(' ') };
}
