import * as z from 'zod/mini';

const TIMEOUT_MS = 20_000;

export interface PlatformRequest {
  method: 'GET' | 'POST' | 'PATCH';
  path: string;
  body?: object;
  headers?: Record<string, string>;
}

/** A `status` of 0 means that no answer came, so the platform may have acted all the same. */
export type PlatformAnswer =
  { ok: true; body: unknown } | { ok: false; status: number; reason: string };

export type Platform = (request: PlatformRequest) => Promise<PlatformAnswer>;

const refusalSchema = z.object({ message: z.union([z.string(), z.array(z.string())]) });

/** Vapi's API. It never repeats a request: the API has no idempotency key, and calls cost money. */
export function connectPlatform(apiUrl: string, key: string): Platform {
  return async ({ method, path, body, headers }) => {
    let response: Response;
    try {
      response = await fetch(apiUrl.replace(/\/+$/, '') + path, {
        method,
        headers: { ...headers, Authorization: `Bearer ${key}`, 'Content-Type': 'application/json' },
        ...(body && { body: JSON.stringify(body) }),
        redirect: 'error',
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
    } catch (error) {
      const cause = error instanceof Error ? (error.cause ?? error) : error;
      return { ok: false, status: 0, reason: cause instanceof Error ? cause.message : 'no answer' };
    }

    const answer: unknown = await response.json().catch(() => undefined);
    if (response.ok) return { ok: true, body: answer };
    const message = refusalSchema.safeParse(answer).data?.message ?? response.statusText;
    return { ok: false, status: response.status, reason: [message].flat().join('; ') };
  };
}
