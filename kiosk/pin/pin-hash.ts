import { pbkdf2Async } from '@noble/hashes/pbkdf2.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import * as webCrypto from '@noble/hashes/webcrypto.js';
import type { PinHash } from '../settings/settings.ts';

const ITERATIONS = 100_000;

/** NFKC turns the full-width digits of a Japanese keyboard into plain ones. */
const normalisePin = (typed: string) => typed.normalize('NFKC').trim();

export function pinProblem(typed: string): string | null {
  return /^\d{4,8}$/.test(normalisePin(typed)) ? null : 'The PIN must be four to eight digits.';
}

async function derive(pin: string, salt: string, iterations: number): Promise<string> {
  const options = { c: iterations, dkLen: 32 };
  // Plain HTTP has no `crypto.subtle`. Both ways give the same bytes.
  const bytes = crypto.subtle
    ? await webCrypto.pbkdf2(webCrypto.sha256, normalisePin(pin), salt, options)
    : await pbkdf2Async(sha256, normalisePin(pin), salt, options);
  return bytesToHex(bytes);
}

export async function hashPin(pin: string): Promise<PinHash> {
  const salt = bytesToHex(randomBytes(16));
  const hash = await derive(pin, salt, ITERATIONS);
  return { algorithm: 'pbkdf2-sha256', iterations: ITERATIONS, salt, hash };
}

export async function matchesPin(pin: string, stored: PinHash): Promise<boolean> {
  return (await derive(pin, stored.salt, stored.iterations)) === stored.hash;
}
