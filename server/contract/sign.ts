import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

/**
 * HMAC-SHA-256 in hex, which no mail program trims, cut to 128 bits unless more are asked for.
 * It needs no `crypto.subtle`, which a tablet on plain HTTP lacks.
 */
export function sign(secret: string | Uint8Array, message: string, bytes = 16): string {
  const key = typeof secret === 'string' ? utf8ToBytes(secret) : secret;
  return bytesToHex(hmac(sha256, key, utf8ToBytes(message)).subarray(0, bytes));
}
