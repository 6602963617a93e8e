import type * as z from 'zod/mini';
import { errorBodySchema, type FieldErrors } from '../../server/contract/errors.ts';
import type { Operation, ResponseJson } from '../../server/contract/operation.ts';
import { IDEMPOTENCY_HEADER } from '../../server/contract/paths.ts';
import { SECOND } from '../../server/contract/time.ts';
import { urlOf, type Address } from './url-of.ts';

const TIMEOUT_MS = 30 * SECOND;

export interface Input<Op extends Operation> extends Address<Op> {
  json?: Op extends { json: z.ZodMiniType } ? z.input<Op['json']> : never;
  multipart?: Op extends { multipart: z.ZodMiniType } ? FormData : never;
  /** A tablet's token. Staff are known by their cookie. */
  token?: string | null;
  idempotencyKey?: string;
  signal?: AbortSignal;
  /** How long nothing may move. A slow upload or download that keeps moving never times out. */
  timeoutMs?: number;
  /** Hears how much of the upload has gone, from 0 to 1. */
  onProgress?: (share: number) => void;
}

/** The operation's JSON, or the bytes of a file. */
export type Output<Op extends Operation> = Op['responses'][keyof Op['responses']] extends {
  mediaType: string;
}
  ? ArrayBuffer
  : ResponseJson<Op>;

/** The codes for a request that our server did not answer. */
const FAILURES = {
  unreachable: 'The server cannot be reached. Check the connection and try again.',
  timeout: 'The connection is too slow, or the server did not answer in time.',
  intercepted:
    'Something other than our server answered. If this Wi-Fi has a sign-in page, sign in first.',
  unavailable: 'The server is not available at the moment.',
};

/** Its message is for a person. `code` is our server's own, or one of `FAILURES`. */
export class RequestError extends Error {
  readonly code: string;
  readonly fields: FieldErrors;
  /** Undefined when nothing answered. */
  readonly status: number | undefined;

  constructor(error: { code: string; message: string; fields?: FieldErrors }, status?: number) {
    super(error.message);
    this.code = error.code;
    this.fields = error.fields ?? {};
    this.status = status;
  }
}

/** Our own server responded with an error. */
class Refusal extends RequestError {}

/** What our server said, or `otherwise` if the request never got that far. */
export const refusalMessage = (error: unknown, otherwise: string) =>
  error instanceof Refusal ? error.message : otherwise;

export const isNotFound = (error: unknown) =>
  error instanceof RequestError && error.code === 'not-found';

const failure = (code: keyof typeof FAILURES, status?: number) =>
  new RequestError({ code, message: FAILURES[code] }, status);

/** Uses XMLHttpRequest, because `fetch` does not tell whether an upload is still moving. */
function exchange<Op extends Operation>(operation: Op, input: Input<Op>): Promise<XMLHttpRequest> {
  const { token, idempotencyKey, signal, timeoutMs = TIMEOUT_MS, onProgress } = input;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const http = new XMLHttpRequest();
    const abort = () => http.abort();
    let watchdog = setTimeout(abort, timeoutMs);
    const moved = () => {
      clearTimeout(watchdog);
      watchdog = setTimeout(abort, timeoutMs);
    };
    signal?.addEventListener('abort', abort);
    http.addEventListener('progress', moved);
    http.upload.addEventListener('progress', ({ loaded, total }) => {
      moved();
      if (total > 0) onProgress?.(loaded / total);
    });
    http.addEventListener('load', () => resolve(http));
    http.addEventListener('error', () => reject(failure('unreachable')));
    http.addEventListener('abort', () =>
      reject(signal?.aborted ? signal.reason : failure('timeout')),
    );
    http.addEventListener('loadend', () => {
      clearTimeout(watchdog);
      signal?.removeEventListener('abort', abort);
    });

    http.open(operation.method.toUpperCase(), urlOf(operation, input));
    http.responseType = 'arraybuffer';
    if (token) http.setRequestHeader('Authorization', `Bearer ${token}`);
    if (idempotencyKey) http.setRequestHeader(IDEMPOTENCY_HEADER, idempotencyKey);
    if (operation.json) http.setRequestHeader('Content-Type', 'application/json');
    http.send(operation.json ? JSON.stringify(input.json ?? {}) : input.multipart);
  });
}

/**
 * Every request of a page but the outbox's. It rejects with a `RequestError`, or with the reason
 * of its `signal`. A response must fit the operation, which tells ours from a Wi-Fi portal's.
 */
export async function request<Op extends Operation>(
  operation: Op,
  input: Input<Op> = {},
): Promise<Output<Op>> {
  const http = await exchange(operation, input);
  const { status } = http;
  const bytes = http.response as ArrayBuffer;
  const expected = operation.responses[status];
  const isPage = http.getResponseHeader('Content-Type')?.startsWith('text/html');
  if (expected && !expected.schema && !isPage) return (expected.mediaType && bytes) as Output<Op>;

  const json: unknown = await new Response(bytes).json().catch(() => undefined);
  const parsed = expected?.schema?.safeParse(json);
  if (parsed?.success) return parsed.data as Output<Op>;
  const refusal = errorBodySchema.safeParse(json).data;
  if (refusal) throw new Refusal(refusal, status);
  throw failure(status >= 500 ? 'unavailable' : 'intercepted', status);
}
