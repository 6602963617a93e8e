import type * as z from 'zod/mini';
import { MINUTE, SECOND } from '../../contract/time.ts';
import { tidyLine } from '../../contract/typed-text.ts';
import { JobFailure } from '../../jobs/job.ts';
import { retryAfterMs } from '../../jobs/retry-after.ts';
import { VERSION } from '../../package-info.ts';
import type { Services } from '../../services.ts';
import { explainSilence } from '../explain-silence.ts';
import { createPace, type Rate } from './pace.ts';

export const UPLOAD_TIMEOUT_MS = 5 * MINUTE;
const TIMEOUT_MS = 30 * SECOND;
const DEFAULT_PAUSE_MS = 10 * SECOND;
/** A longer wait, or a third 429 running, is left to the job's retries, where staff can see it. */
const LONGEST_PAUSE_MS = MINUTE;
const TRIES = 3;
const MAX_WORDS_LENGTH = 500;

/** What differs between providers in any request. */
export interface Manners {
  /** What must never be repeated, even if the provider's own words hold it. */
  secrets: () => (string | undefined)[];
  rate?: Rate;
  /** How long all requests should rest after this reply, if it says. */
  pauseAfter?: (reply: Reply, now: Date) => number | undefined;
  /** Whether a 2xx is a refusal all the same. */
  isRefusal?: (body: unknown) => boolean;
  wordsIn: (body: unknown) => string | undefined;
}

export interface Request {
  url: string;
  headers: Record<string, string>;
  /** With either of these it is a POST. */
  json?: object;
  form?: FormData | URLSearchParams;
  timeoutMs?: number;
}

export interface Reply<Body = unknown> {
  status: number;
  headers: Headers;
  body: Body;
}

/** The provider said no, so nothing was written. After any other failure nobody knows. */
export class Refusal extends JobFailure {
  readonly status: number;

  constructor(
    message: string,
    status: number,
    options: ConstructorParameters<typeof JobFailure>[1],
  ) {
    super(message, options);
    this.status = status;
  }
}

export const isRefusedWith = (error: unknown, status: number): error is Refusal =>
  error instanceof Refusal && error.status === status;

export type Call = <Body>(schema: z.ZodMiniType<Body>, request: Request) => Promise<Reply<Body>>;

interface Caller {
  name: string;
  title: string;
  api: Manners;
  signal: AbortSignal;
  /** Runs just before each request, after any wait, and throws if it must not go. */
  guard?: () => Promise<void>;
}

async function exchange(request: Request, signal: AbortSignal): Promise<Reply> {
  const { url, json, form, timeoutMs = TIMEOUT_MS } = request;
  const timeout = AbortSignal.timeout(timeoutMs);
  const body = json ? JSON.stringify(json) : form;
  const response = await fetch(url, {
    ...(body && { method: 'POST', body }),
    headers: {
      'User-Agent': `Hirebell/${VERSION}`,
      ...(json && { 'Content-Type': 'application/json' }),
      ...request.headers,
    },
    // Following one would hand the key to an address that the owner never chose.
    redirect: 'manual',
    signal: AbortSignal.any([signal, timeout]),
  });
  const { status, headers } = response;
  const parsed: unknown = await response.json().catch((error: unknown) => {
    // This use also keeps the timeout alive: `AbortSignal.any` alone lets it be collected.
    if (timeout.aborted || !(error instanceof SyntaxError)) throw error;
  });
  return { status, headers, body: parsed };
}

function failureOf({ title, api }: Caller, { status, body }: Reply, retryAfterMs?: number) {
  const words = api
    .secrets()
    .reduce<string>(
      (text, secret) => (secret ? text.replaceAll(secret, '[hidden]') : text),
      api.wordsIn(body) ?? '',
    );
  const verb = status < 300 ? 'refused' : `answered ${status}`;
  const ending = words ? `: “${tidyLine(words.slice(0, MAX_WORDS_LENGTH))}”` : '.';
  const message = `${title} ${verb}${ending}`;
  if (status >= 500 || status === 408) return new JobFailure(message, { retryAfterMs });
  // The key, the rate or the address: it holds up everyone, and passes once it is mended.
  const isOfAccount = [401, 403, 429].includes(status) || (status >= 300 && !words);
  return new Refusal(message, status, { isFinal: !isOfAccount, retryAfterMs });
}

/** The one way to a provider. It keeps to the rate, and throws `JobFailure` for all but success. */
export function createCall(services: Services, caller: Caller): Call {
  const { name, title, api, signal, guard } = caller;
  const pace = createPace(services, name, api.rate);
  const silence = (cause: unknown) => {
    throw new JobFailure(explainSilence(title, cause), { cause });
  };

  return async (schema, request) => {
    for (let tries = 1; ; tries++) {
      await pace.takeTurn(signal).catch((error: unknown) => {
        throw signal.aborted ? new JobFailure(`${title}’s rate limit is used up for now.`) : error;
      });
      await guard?.();
      const reply = await exchange(request, signal).catch(silence);
      const isLimited = reply.status === 429;
      const pauseMs =
        retryAfterMs(reply, services.now()) ??
        api.pauseAfter?.(reply, services.now()) ??
        (isLimited ? DEFAULT_PAUSE_MS : 0);
      const isShort = pauseMs > 0 && pauseMs <= LONGEST_PAUSE_MS;
      if (isShort) await pace.pause(pauseMs);
      if (isLimited && isShort && tries < TRIES) continue;

      if (reply.status >= 300 || api.isRefusal?.(reply.body))
        throw failureOf(caller, reply, pauseMs);
      const { success, data } = schema.safeParse(reply.body);
      if (!success) throw new JobFailure(`${title} gave an answer that Hirebell cannot read.`);
      return { ...reply, body: data };
    }
  };
}
