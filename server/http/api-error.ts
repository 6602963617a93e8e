import type { ErrorBody, ErrorCode, FieldErrors } from '../contract/errors.ts';

type Details = Pick<ErrorBody, 'fields' | 'problems' | 'receipt'> & { retryAfterSeconds?: number };

/** The only kind of error whose message reaches the caller. */
export class ApiError extends Error {
  readonly code: ErrorCode;
  readonly details: Details;

  constructor(code: ErrorCode, message: string, details: Details = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

export function invalidFields(fields: FieldErrors, problems?: ErrorBody['problems']): ApiError {
  // A library's own messages do not say which field they are about.
  const sentences = Object.entries(fields).map(([name, problem]) =>
    problem.endsWith('.') ? problem : `${name}: ${problem}.`,
  );
  return new ApiError('invalid', sentences.join(' '), { fields, problems });
}

export const notFound = (what: string) => new ApiError('not-found', `There is no such ${what}.`);
