export const MAX_CV_BYTES = 20 * 1024 * 1024;

/** Longest accepted value of each field, in characters, after trimming. */
export const MAX_LENGTH = {
  name: 200,
  email: 254,
  phone: 50,
  linkedin: 500,
  message: 10_000,
  role: 200,
  callConsentText: 2_000,
} as const;

export const MIN_PHONE_DIGITS = 5;

/** Fields this release does not know are kept up to this cap, so that a newer tablet loses nothing. */
export const UNKNOWN_FIELDS = { maxCount: 20, maxCharacters: 16_000 } as const;
