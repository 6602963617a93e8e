import { unescape } from 'node:querystring';
import { Webhook } from 'standardwebhooks';
import { JobFailure } from '../../jobs/job.ts';
import { retryAfterMs } from '../../jobs/retry-after.ts';
import { VERSION } from '../../package-info.ts';
import { SECOND } from '../../contract/time.ts';
import { explainSilence } from '../explain-silence.ts';

const TIMEOUT_MS = 20 * SECOND;

export interface Receiver {
  url: string;
  secret: string;
}

export interface WebhookEvent {
  type: string;
  timestamp: string;
  data: object;
}

/** Posts one event, signed as Standard Webhooks describes. Anything but a 2xx is a `JobFailure`. */
export async function postEvent(receiver: Receiver, id: string, event: WebhookEvent, now: Date) {
  const body = JSON.stringify(event);
  const { url, authorization } = splitCredentials(receiver.url);
  const response = await fetch(url, {
    method: 'POST',
    headers: {
      'Content-Type': 'application/json',
      'User-Agent': `Hirebell/${VERSION}`,
      'webhook-id': id,
      'webhook-timestamp': String(Math.floor(now.getTime() / SECOND)),
      'webhook-signature': new Webhook(receiver.secret).sign(id, now, body),
      ...(authorization && { Authorization: authorization }),
    },
    body,
    // Following one would hand personal data to an address that the owner never chose.
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((cause: unknown) => {
    throw new JobFailure(explainSilence('The receiver', cause), { cause });
  });
  await response.body?.cancel().catch(() => {});

  const { ok, status } = response;
  if (ok) return;
  const hint =
    status < 400 ? ' Redirects are not followed: put the final address in WEBHOOK_URL.' : '';
  throw new JobFailure(`The receiver answered ${status}.${hint}`, {
    isFinal: status === 410,
    blames: 'service',
    retryAfterMs: retryAfterMs(response, now),
  });
}

/** `fetch` refuses an address with a password in it, which is how many receivers give theirs. */
function splitCredentials(address: string) {
  const url = new URL(address);
  if (!url.username && !url.password) return { url };
  const credentials = Buffer.from(unescape(`${url.username}:${url.password}`));
  url.username = '';
  url.password = '';
  return { url, authorization: `Basic ${credentials.toString('base64')}` };
}
