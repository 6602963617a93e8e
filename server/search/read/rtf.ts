import { decodeBuffer } from 'encoding-sniffer';
import {
  CHARACTERS,
  charsetOfCodePage,
  FONT_CODE_PAGES,
  HIDDEN_GROUPS,
  SHAPE_GROUP,
} from './rtf-tables.ts';

const TOKEN = new RegExp(
  [
    String.raw`\\(?<starred>\*\s*\\)?(?<word>[a-z]+)(?<number>-?\d+)? ?`,
    String.raw`\\'(?<hex>[0-9a-f]{2})`,
    String.raw`\\(?<literal>[\\{}])`,
    String.raw`\\(?<symbol>.)`,
    String.raw`(?<brace>[{}])`,
    String.raw`(?<plain>[^\\{}\r\n]+)`,
  ].join('|'),
  'gis',
);

interface Group {
  isHidden: boolean;
  font: number;
  /** How many bytes follow each `\u` character, for readers that do not know Unicode. */
  fallbackLength: number;
}

class RtfText {
  #text = '';
  /** Gathered before they are decoded, because a character may take two. */
  #bytes = '';
  #fallbackLeft = 0;
  #codePage = 1252;
  #group: Group = { isHidden: false, font: 0, fallbackLength: 1 };
  readonly #outerGroups: Group[] = [];
  readonly #fontCodePages = new Map<number, number | undefined>();

  addBytes(latin1: string) {
    if (!this.#group.isHidden) this.#bytes += latin1.slice(this.#fallbackLeft);
    this.#fallbackLeft = Math.max(0, this.#fallbackLeft - latin1.length);
  }

  passBrace(brace: string) {
    this.#flush();
    if (brace === '{') this.#outerGroups.push({ ...this.#group });
    else this.#group = this.#outerGroups.pop() ?? this.#group;
  }

  obey(word: string, number: number, isStarred: boolean) {
    this.#flush();
    const group = this.#group;
    if (HIDDEN_GROUPS.has(word) || (isStarred && word !== SHAPE_GROUP)) group.isHidden = true;
    else if (word === 'ansicpg') this.#codePage = number;
    else if (word === 'f') group.font = number;
    else if (word === 'fcharset') this.#fontCodePages.set(group.font, FONT_CODE_PAGES[number]);
    else if (word === 'uc') group.fallbackLength = number;
    else if (group.isHidden) return;
    else if (word === 'u') {
      this.#text += String.fromCharCode(number);
      this.#fallbackLeft = group.fallbackLength;
    } else this.#text += CHARACTERS.get(word) ?? '';
  }

  finish(): string {
    this.#flush();
    return this.#text;
  }

  #flush() {
    this.#fallbackLeft = 0;
    if (!this.#bytes) return;
    const codePage = this.#fontCodePages.get(this.#group.font) ?? this.#codePage;
    this.#text += decodeBuffer(Buffer.from(this.#bytes, 'latin1'), {
      userEncoding: charsetOfCodePage(codePage),
    });
    this.#bytes = '';
  }
}

export function readRtf(bytes: Buffer): string {
  const source = bytes.toString('latin1');
  const text = new RtfText();
  const tokens = new RegExp(TOKEN);
  tokens.lastIndex = source.indexOf('{');
  for (let token = tokens.exec(source); token?.groups; token = tokens.exec(source)) {
    const { starred, word, number = 0, hex, literal, symbol, brace, plain } = token.groups;
    const control = word ?? symbol;
    if (brace) text.passBrace(brace);
    else if (control === 'bin') tokens.lastIndex += Math.max(0, Number(number));
    else if (control) text.obey(control, Number(number), starred !== undefined);
    else text.addBytes(hex ? String.fromCharCode(parseInt(hex, 16)) : (literal ?? plain ?? ''));
  }
  return text.finish();
}
