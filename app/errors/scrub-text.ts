import { wordsOf } from './typed-words.ts';

const WITHHELD = '…';

/** The words of browsers' and React's own messages. None of them says anything about a person. */
const ENGINE_WORDS = new Set(
  wordsOf(`a access an assign at be before been by call cannot closed closing connection constructor
    could database defined denied dynamically end error evaluating exceeded execute failed fetch for
    from function has imported in initialization input invalid is iterable json load loop maximum
    minified module network no not null object of on only open operation out properties property
    quota range react read reading rejection set setting size stack the timed to token transaction
    undefined unexpected valid value variable was with`),
);

/** From the first quotation mark to the last, since quoted text can hold marks of its own. */
const QUOTED = /["'`“‘][^]*["'`”’]/;
const PLAIN_WORD = /^[(]?([a-z]{1,20}(?:-[a-z]{1,20}){0,3})[).,:;!?]*$/i;
const REACT_ERROR = /^Minified React error #\d{1,3}\b/;
const MAX_LENGTH = 2000;
const MAX_WORDS = 40;

/**
 * No pattern can recognise a name, so this keeps what is known to be harmless and withholds the
 * rest. A word stays if it is a browser's own, or if it is plain lower-case and not `isPersonal`.
 * That leaves no capitalised name, other script, number, address, file name, token or quotation.
 */
export function scrubText(text: string, isPersonal: (word: string) => boolean): string {
  const reactError = REACT_ERROR.exec(text);
  if (reactError) return reactError[0];

  function isHarmless(token: string): boolean {
    const word = PLAIN_WORD.exec(token)?.[1];
    if (word === undefined) return false;
    if (ENGINE_WORDS.has(word.toLowerCase())) return true;
    return word === word.toLowerCase() && !wordsOf(word).some(isPersonal);
  }

  // The added mark closes a quotation that the cut has left open.
  const start = text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}"` : text;
  return start
    .replace(QUOTED, ` ${WITHHELD} `)
    .trim()
    .split(/\s+/, MAX_WORDS)
    .map((token) => (isHarmless(token) ? token : WITHHELD))
    .filter((token, index, all) => token !== WITHHELD || all[index - 1] !== WITHHELD)
    .join(' ');
}
