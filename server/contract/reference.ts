/** Leaves out what is misread or misheard: 0 and O, 1, I and L, and U. */
const ALPHABET = '23456789ABCDEFGHJKMNPQRSTVWXYZ';
const LENGTH = 8;

export const KEY_PATTERN = /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
export const REFERENCE_PATTERN = new RegExp(`^[${ALPHABET}]{${LENGTH}}$`);

/** Derived from the key alone, so that a device can show it before the server has heard of it. */
export function referenceFor(key: string): string {
  const base = BigInt(ALPHABET.length);
  let remaining = BigInt(`0x${key.replaceAll('-', '')}`);
  let reference = '';
  while (reference.length < LENGTH) {
    reference += ALPHABET.charAt(Number(remaining % base));
    remaining /= base;
  }
  return reference;
}
