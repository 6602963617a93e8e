import { detect } from 'chardet';
import { decodeBuffer } from 'encoding-sniffer';
import { Parser } from 'htmlparser2';

/** How much of a file is searched for its charset. */
const SAMPLE_BYTES = 200_000;

const HIDDEN = new Set(['script', 'style', 'template', 'title', 'xml']);
/** Word starts a new one of these in the middle of a word whenever the formatting changes. */
const INLINE = new Set('a b big em font i ins mark o:p s small span strong sub sup u'.split(' '));

function textOf(html: string): string {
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
  parser.end(html);
  return text;
}

/** As in a browser, the charset is guessed only if the page names none. */
export function readHtml(bytes: Buffer): string {
  const defaultEncoding = detect(bytes.subarray(0, SAMPLE_BYTES)) ?? undefined;
  return textOf(decodeBuffer(bytes, { defaultEncoding, maxBytes: SAMPLE_BYTES }));
}

/** Word's "Single File Web Page", which job boards also hand out as .doc. */
export async function readMhtml(bytes: Buffer): Promise<string> {
  // Loaded late, because it is large and few CVs need it.
  const { simpleParser } = await import('mailparser');
  const { html } = await simpleParser(bytes, { skipHtmlToText: true, keepCidLinks: true });
  return textOf(html || '');
}
