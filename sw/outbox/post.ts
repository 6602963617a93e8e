import { AWAITS_STAFF_HEADER, IDEMPOTENCY_HEADER } from '../../server/contract/paths.ts';
import type { Entry } from './entry.ts';
import { judge, type Outcome } from './judge.ts';
import { allowanceMs, retryAfterMs } from './timing.ts';

/** As much of an entry as it takes to send it. */
type Sendable = Pick<
  Entry,
  'key' | 'path' | 'encoding' | 'fields' | 'file' | 'stall' | 'mustArriveFirst'
>;

function requestFor(entry: Sendable, bytes: ArrayBuffer | undefined, token?: string | null) {
  const headers = new Headers({ Accept: 'application/json', [IDEMPOTENCY_HEADER]: entry.key });
  if (token) headers.set('Authorization', `Bearer ${token}`);
  if (entry.encoding === 'json') {
    headers.set('Content-Type', 'application/json');
    return { headers, body: JSON.stringify(entry.fields) };
  }
  const body = new FormData();
  for (const [name, value] of Object.entries(entry.fields)) {
    body.set(name, typeof value === 'string' ? value : JSON.stringify(value));
  }
  if (entry.file && bytes) body.set(entry.file.field, new Blob([bytes]), entry.file.name);
  return { headers, body };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** One attempt. It never throws: whatever happens is one of the three outcomes. */
export async function post(
  entry: Sendable,
  bytes: ArrayBuffer | undefined,
  token?: string | null,
): Promise<Outcome> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), allowanceMs(entry));
  try {
    const response = await fetch(entry.path, {
      ...requestFor(entry, bytes, token),
      method: 'POST',
      // Following a Wi-Fi portal's 307 would hand it the CV.
      redirect: 'manual',
      signal: timeout.signal,
    });
    return judge(entry, {
      status: response.status,
      body: parseJson(await response.text()),
      awaitsStaff: response.headers.has(AWAITS_STAFF_HEADER),
      retryAfterMs: retryAfterMs(response.headers),
    });
  } catch {
    return { kind: 'try-again', cause: timeout.signal.aborted ? 'timeout' : 'unreachable' };
  } finally {
    clearTimeout(timer);
  }
}
