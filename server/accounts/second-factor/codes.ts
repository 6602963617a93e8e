import { Secret, TOTP } from 'otpauth';
import { hashOf } from '../../tokens.ts';
import type { UserRow } from '../users.ts';

const RECOVERY_CODES = 10;
/** 80 bits: too many to guess, at the door or from the hash. */
const RECOVERY_BYTES = 10;

export const newSecret = () => new Secret().base32;

/** Some apps read a colon as the end of the issuer. */
export const uriOf = (secret: string, issuer: string, label: string) =>
  new TOTP({ secret, issuer: issuer.replaceAll(':', ' '), label }).toString();

/** Base32 has no 0 and no 1, so whoever types one in a recovery code has misread a letter. */
function tidy(typed: string): string {
  const code = typed
    .normalize('NFKC')
    .replace(/[^a-z\d]/gi, '')
    .toUpperCase();
  return /^\d*$/.test(code) ? code : code.replaceAll('0', 'O').replaceAll('1', 'I');
}

export const isAppCode = (typed: string) => /^\d{6}$/.test(tidy(typed));

/** The step that this code belongs to, if that is now or next to it, and later than `lastStep`. */
export function stepOf(secret: string, typed: string, now: Date, lastStep: number | null = null) {
  const totp = new TOTP({ secret });
  const timestamp = now.getTime();
  const drift = totp.validate({ token: tidy(typed), timestamp, afterCounter: lastStep });
  return drift === null ? null : totp.counter({ timestamp }) + drift;
}

export function newRecoveryCodes() {
  const codes = Array.from({ length: RECOVERY_CODES }, () =>
    new Secret({ size: RECOVERY_BYTES }).base32.replace(/.{4}\B/g, '$&-'),
  );
  return { codes, stored: JSON.stringify(codes.map((code) => hashOf(tidy(code)))) };
}

export const recoveryHashesOf = ({ recovery_codes }: UserRow) =>
  JSON.parse(recovery_codes ?? '[]') as string[];

/** What changes in the user's row once this code is used. Null if it is not a good one. */
export function withCodeUsed(user: UserRow, typed: string, now: Date) {
  if (user.totp_secret && isAppCode(typed)) {
    const step = stepOf(user.totp_secret, typed, now, user.totp_step);
    return step === null ? null : { totp_step: step };
  }
  const hashes = recoveryHashesOf(user);
  const left = hashes.filter((hash) => hash !== hashOf(tidy(typed)));
  return left.length < hashes.length ? { recovery_codes: JSON.stringify(left) } : null;
}
