import { SECOND } from '../contract/time.ts';

/** The wait that a response asks for, in seconds or as a date, for `JobFailure`. */
export function retryAfterMs({ headers }: Pick<Response, 'headers'>, now: Date) {
  const value = headers.get('Retry-After') ?? '';
  const ms = /^\d+$/.test(value) ? Number(value) * SECOND : Date.parse(value) - now.getTime();
  return ms > 0 ? ms : undefined;
}
