import { read } from '../../sw/database.ts';
import { entriesIn } from '../../sw/outbox/read-outbox.ts';
import { rememberField, wasTyped, wordsOf } from './typed-words.ts';

/** A word is personal if it was typed on this page, stands in a field, or waits in the outbox. */
export async function findPersonalWords(): Promise<(word: string) => boolean> {
  document.querySelectorAll('input, textarea').forEach(rememberField);
  try {
    const entries = await read(entriesIn);
    const values = entries.flatMap(({ fields, file }) => [...Object.values(fields), file?.name]);
    const waiting = new Set(values.filter((value) => typeof value === 'string').flatMap(wordsOf));
    return (word) => wasTyped(word) || waiting.has(word);
  } catch {
    return () => true;
  }
}
