import { errorBodySchema, isFinalCode } from '../../server/contract/errors.ts';
import { receiptSchema, type Receipt } from '../../server/contract/receipts.ts';
import type { Entry, Refusal } from './entry.ts';

export const STALL_MESSAGES = {
  unreachable: 'There is no connection to the server.',
  timeout: 'The connection is too slow, or the server did not answer in time.',
  intercepted:
    'Something other than our server answered. If this Wi-Fi has a sign-in page, sign in first.',
  'too-large-for-proxy':
    'A proxy in front of the server refused it as too large (413). It goes through once that limit is raised, or with a smaller file.',
  unauthorized: 'The server no longer accepts this tablet. Pair it again.',
  busy: 'The server is busy and asked us to wait.',
  unavailable: 'The server is not available at the moment.',
  incomplete: 'The upload was cut short.',
  early: 'It belongs to an application that has not arrived yet.',
  'server-error': 'The server had a problem with it.',
} as const;

export type Cause = keyof typeof STALL_MESSAGES;

export type Outcome =
  | { kind: 'delivered'; receipt: Receipt }
  | { kind: 'refused'; refusal: Refusal }
  | { kind: 'try-again'; cause: Cause; retryAfterMs?: number };

interface HttpResponse {
  status: number;
  /** The parsed JSON, or undefined for anything else. */
  body: unknown;
  awaitsStaff?: boolean;
  retryAfterMs?: number;
}

const CAME_TOO_LATE =
  'An earlier version had already arrived, so these changes are not part of it.';

function causeOf(status: number, ourCode: string | undefined): Cause {
  if (status === 429) return 'busy';
  if (status >= 502 && status <= 504) return 'unavailable';
  if (ourCode === 'unauthorized') return 'unauthorized';
  if (ourCode === 'incomplete-upload') return 'incomplete';
  if (ourCode === 'conflict') return 'early';
  if (ourCode !== undefined || status === 500) return 'server-error';
  return status === 413 ? 'too-large-for-proxy' : 'intercepted';
}

/** An entry is delivered only on our server's receipt for its key, and parked only on a final code. */
export function judge(
  { key, mustArriveFirst }: Pick<Entry, 'key' | 'mustArriveFirst'>,
  { status, body, awaitsStaff, retryAfterMs }: HttpResponse,
): Outcome {
  const receiptIn = (value: unknown) => {
    const receipt = receiptSchema.safeParse(value).data;
    return receipt?.key === key ? receipt : undefined;
  };
  const cameTooLate = (receipt: Receipt): Outcome => ({
    kind: 'refused',
    refusal: { code: 'key-reused', message: CAME_TOO_LATE, receipt },
  });

  const receipt = status >= 200 && status < 300 ? receiptIn(body) : undefined;
  if (receipt) {
    const isReplay = status === 200;
    if (isReplay && mustArriveFirst) return cameTooLate(receipt);
    return { kind: 'delivered', receipt: awaitsStaff ? { ...receipt, awaitsStaff } : receipt };
  }

  const error = status >= 400 ? errorBodySchema.safeParse(body).data : undefined;
  const mayBeFinal = status < 500 && status !== 401 && status !== 429;
  if (error && mayBeFinal && isFinalCode(error.code)) {
    const { receipt: carried, ...refusal } = error;
    const first = receiptIn(carried);
    return first ? cameTooLate(first) : { kind: 'refused', refusal };
  }
  return { kind: 'try-again', cause: causeOf(status, error?.code), retryAfterMs };
}
