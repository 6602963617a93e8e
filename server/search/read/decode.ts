import { isUtf8 } from 'node:buffer';

export const WESTERN = 'windows-1252';

/** Text in a charset that a file names, which may be one that nobody knows. */
export function decode(bytes: Uint8Array, charset: string): string {
  try {
    // Without `stream`, some releases of Node read windows-1252 as Latin-1, and lose œ and š.
    return new TextDecoder(charset).decode(bytes, { stream: true });
  } catch {
    return decode(bytes, WESTERN);
  }
}

function charsetOf(bytes: Buffer, declared?: string): string {
  if (bytes[0] === 0xff || bytes[1] === 0) return 'utf-16le';
  if (bytes[0] === 0xfe || bytes[0] === 0) return 'utf-16be';
  // Text in another charset is hardly ever valid UTF-8, while declarations are often stale.
  if (isUtf8(bytes)) return 'utf-8';
  const head = bytes.toString('latin1', 0, 4096);
  return declared ?? /(?:charset|encoding)\s*=\s*["']?([\w-]+)/i.exec(head)?.[1] ?? WESTERN;
}

export function decodeMarkup(bytes: Buffer, declared?: string): string {
  return decode(bytes, charsetOf(bytes, declared));
}
