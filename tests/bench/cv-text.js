import { createHash } from 'node:crypto';

export const COMMON_PHRASE = 'project management';

const VOCABULARY = 20_000;
const SYLLABLES = 'sa se ba co de fi ga li mo ne pu ra ti vo wa ke du ho ju ze'.split(' ');

/** The commonest words are the phrase's own, so that nearly every CV holds both, apart. */
const wordAt = (rank) =>
  COMMON_PHRASE.split(' ')[rank - 20] ??
  Array.from(rank.toString(20), (digit) => SYLLABLES[parseInt(digit, 20)]).join('') + 'n';

/** 400 made-up words, a few of them far the commonest, as in real text. Three in ten have the phrase. */
export function cvText(number) {
  const noise = createHash('shake128', { outputLength: 800 }).update(String(number)).digest();
  const words = Array.from({ length: 400 }, (_, at) =>
    wordAt(Math.floor(VOCABULARY ** (noise.readUInt16BE(2 * at) / 2 ** 16))),
  );
  if (Math.floor(number / 10) % 10 < 3) words.splice(204, 2, ...COMMON_PHRASE.split(' '));
  return Array.from({ length: 40 }, (_, line) =>
    words.slice(10 * line, 10 * line + 10).join(' '),
  ).join('\n');
}
