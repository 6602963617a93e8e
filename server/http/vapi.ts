import * as z from 'zod/mini';
import { tokenSetting, urlSetting } from '../setting-types.ts';

/** The settings that the demo and the screening calls share. */
export const vapiSettings = {
  VAPI_PRIVATE_KEY: z.optional(tokenSetting),
  VAPI_API_URL: z._default(urlSetting('https', 'http'), 'https://api.vapi.ai'),
};

const TIMEOUT_MS = 20_000;

export interface PlatformRequest {
  method: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  path: string;
  body?: object;
  headers?: Record<string, string>;
}

/**
 * A `status` of 0 means that no answer came, so the platform may have acted all the same, unless
 * the system's `code` (such as `ECONNREFUSED`) shows that nothing was sent.
 */
export type PlatformResponse =
  { ok: true; body: unknown } | { ok: false; status: number; reason: string; code?: string };

export type Platform = (request: PlatformRequest) => Promise<PlatformResponse>;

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
      return noAnswer(error);
    }

    const answer: unknown = await response.json().catch(() => undefined);
    if (response.ok) return { ok: true, body: answer };
    const message = refusalSchema.safeParse(answer).data?.message ?? response.statusText;
    return { ok: false, status: response.status, reason: [message].flat().join('; ') };
  };
}

function noAnswer(error: unknown): PlatformResponse {
  const cause = error instanceof Error ? (error.cause ?? error) : error;
  const code = z.object({ code: z.string() }).safeParse(cause).data?.code;
  const message = cause instanceof Error ? cause.message : '';
  return { ok: false, status: 0, reason: message || code || 'no answer', ...(code && { code }) };
}
