import * as z from 'zod/mini';

export const ERROR_STATUS = {
  invalid: 400,
  'incomplete-upload': 400,
  unauthorized: 401,
  'code-required': 401,
  forbidden: 403,
  'not-found': 404,
  'method-not-allowed': 405,
  conflict: 409,
  'too-large': 413,
  'unsupported-cv': 415,
  'key-reused': 422,
  'rate-limited': 429,
  internal: 500,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

const FINAL_CODES: readonly string[] = [
  'invalid',
  'too-large',
  'unsupported-cv',
  'key-reused',
] satisfies ErrorCode[];

/** A final code means that sending the same content again cannot succeed. */
export function isFinalCode(code: string): boolean {
  return FINAL_CODES.includes(code);
}

/** From a field's name to a sentence for the person who filled it in. */
export type FieldErrors = Record<string, string>;

/** The same as a code with its parameter, such as `tooLong` and 200, for any language to word. */
const problemSchema = z.object({ problem: z.string(), limit: z.optional(z.number()) });

export type Problem = z.infer<typeof problemSchema>;

/** `code` is any string, because a later server may have codes that this release does not know. */
export const errorBodySchema = z.object({
  message: z.string(),
  code: z.string(),
  fields: z.optional(z.record(z.string(), z.string())),
  problems: z.optional(z.record(z.string(), problemSchema)),
  receipt: z.optional(z.looseObject({ key: z.string() })),
});

export type ErrorBody = z.infer<typeof errorBodySchema>;
