import { invalidFields } from '../http/api-error.ts';

/** On zxcvbn's scale of 0 to 4: a hundred million guesses or more. */
const LOWEST_SCORE = 3;
/** Its time grows steeply with the length, and a password's start is enough to judge it by. */
const JUDGED_CHARACTERS = 64;

/**
 * Refuses a common password, a pattern, or a variation on `ownWords`, such as the user's name.
 * The list is large and seldom needed, so it is not loaded at start.
 */
export async function refuseWeakPassword(password: string, ownWords: (string | undefined)[]) {
  const { ZxcvbnFactory } = await import('@zxcvbn-ts/core');
  const { dictionary, adjacencyGraphs: graphs } = await import('@zxcvbn-ts/language-common');
  const judge = new ZxcvbnFactory({ dictionary, graphs, maxLength: JUDGED_CHARACTERS });
  const words = ownWords.flatMap((text) => (text ? [text, ...text.split(/[^\p{L}\p{N}]+/u)] : []));
  if (judge.check(password, words.filter(Boolean)).score >= LOWEST_SCORE) return;
  throw invalidFields({
    password: 'This password is too easy to guess. Try a few words that do not belong together.',
  });
}
