import { errorBodySchema, isFinalCode } from '../../server/contract/errors.ts';
import type { STALL_MESSAGES } from '../../server/contract/messages/stalls.ts';
import { receiptSchema, type Receipt } from '../../server/contract/receipts.ts';
import type { Entry, Refusal } from './entry.ts';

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
