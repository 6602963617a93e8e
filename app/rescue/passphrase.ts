import { normaliseCode } from '../../server/contract/events/pairing.ts';

/** Crockford's base 32: it has no I, L, O or U to misread, and a random byte picks evenly from it. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LENGTH = 20;

const inGroups = (characters: string) => characters.replace(/(.{4})(?=.)/g, '$1-');

/** 100 random bits, as five groups of four: for copying by hand from a tablet to a laptop. */
export function generatePassphrase(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(LENGTH));
  return inGroups(Array.from(bytes, (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join(''));
}

/** The passphrase as it was shown, however it was typed. */
export function tidyPassphrase(typed: string): string {
  return inGroups(normaliseCode(typed).replaceAll('O', '0').replace(/[IL]/g, '1'));
}
