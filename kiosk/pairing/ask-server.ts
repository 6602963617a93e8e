import type * as z from 'zod/mini';
import { errorBodySchema } from '../../server/contract/errors.ts';
import { STALL_MESSAGES } from '../../sw/outbox/judge.ts';

const TIMEOUT_MS = 15_000;

interface Question<Value> {
  path: string;
  responses: { 200: { schema: z.ZodMiniType<Value> } };
}

interface Details {
  body: FormData | object;
  token?: string | null;
  timeoutMs?: number;
}

export type Answer<Value> =
  | { ok: true; value: Value }
  /** `code` is there only when the refusal is our server's own. */
  | { ok: false; message: string; status?: number; code?: string };

/** A POST that needs its answer now, and so does not go through the outbox. It never rejects. */
export async function askServer<Value>(
  { path, responses }: Question<Value>,
  { body, token, timeoutMs = TIMEOUT_MS }: Details,
): Promise<Answer<Value>> {
  const isForm = body instanceof FormData;
  const signal = AbortSignal.timeout(timeoutMs);
  let response: Response;
  try {
    response = await fetch(path, {
      method: 'POST',
      headers: {
        ...(!isForm && { 'Content-Type': 'application/json' }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: isForm ? body : JSON.stringify(body),
      redirect: 'manual',
      signal,
    });
  } catch {
    return { ok: false, message: STALL_MESSAGES[signal.aborted ? 'timeout' : 'unreachable'] };
  }

  const json: unknown = await response.json().catch(() => undefined);
  const value = responses[200].schema.safeParse(json);
  if (response.ok && value.success) return { ok: true, value: value.data };
  const { status } = response;
  const error = errorBodySchema.safeParse(json).data;
  if (!error) {
    const cause = status >= 500 ? 'unavailable' : 'intercepted';
    return { ok: false, status, message: STALL_MESSAGES[cause] };
  }
  const message = Object.values(error.fields ?? {})[0] ?? error.message;
  return { ok: false, status, code: error.code, message };
}
