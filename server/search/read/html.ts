import { Parser } from 'htmlparser2';
import { decodeMarkup } from './decode.ts';

const HIDDEN = new Set(['script', 'style', 'template', 'title', 'xml']);
/** Word starts a new one of these in the middle of a word whenever the formatting changes. */
const INLINE = new Set('a b big em font i ins mark o:p s small span strong sub sup u'.split(' '));

export function readHtml(bytes: Buffer, charset?: string): string {
  let text = '';
  let hiddenDepth = 0;
  function passTag(name: string, step: number) {
    if (HIDDEN.has(name)) hiddenDepth += step;
    else if (!INLINE.has(name)) text += '\n';
  }
  const parser = new Parser({
    onopentagname: (name) => passTag(name, 1),
    onclosetag: (name) => passTag(name, -1),
    ontext(piece) {
      if (hiddenDepth === 0) text += piece.replace(/\s+/g, ' ');
    },
  });
  parser.end(decodeMarkup(bytes, charset));
  return text;
}
