import { refusalMessage, RequestError } from '../api/request.ts';
import { messages } from '../language/messages.ts';

const CODES = ['not-found', 'conflict', 'rate-limited'] as const;

/** The server's sentence is the more exact, but it is English: other languages go by its code. */
export function describeFailure(error: unknown): string {
  const { locale, applicant } = messages();
  const said = refusalMessage(error, '');
  if (!said) return applicant.problems.unreachable;
  if (locale === 'en') return said;
  const code = CODES.find((one) => error instanceof RequestError && error.code === one);
  return applicant.problems[code ?? 'other'];
}
