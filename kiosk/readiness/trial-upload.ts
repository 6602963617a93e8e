import { request, RequestError } from '../../app/api/request.ts';
import { STALL_MESSAGES } from '../../server/contract/messages/stalls.ts';
import { trialUpload } from '../../server/contract/events/pairing.ts';
import { formatSize } from '../../server/contract/format-size.ts';
import { MAX_CV_BYTES } from '../../server/contract/limits.ts';
import { SECOND } from '../../server/contract/time.ts';
import { allowanceMs } from '../../sw/outbox/timing.ts';
import { lastSeenTablet } from '../../sw/tablet.ts';
import { notReady, ready, type Finding } from './findings.ts';

const SIZE = formatSize(MAX_CV_BYTES);
/** All that `getRandomValues` gives in one call. */
const BLOCK_BYTES = 65_536;

let last = notReady(
  `It sends ${SIZE}, as much as the largest CV, and stores nothing.`,
  'Run it on the network that you will sync from.',
);

export const lastTrialUpload = () => last;

/** Random bytes, so that no proxy can compress them. */
function fullSizeFile(): Blob {
  const block = () => crypto.getRandomValues(new Uint8Array(BLOCK_BYTES));
  return new Blob(Array.from({ length: MAX_CV_BYTES / BLOCK_BYTES }, block));
}

export async function tryUpload(): Promise<Finding> {
  const file = { field: 'cv', name: 'trial.pdf', size: MAX_CV_BYTES };
  const multipart = new FormData();
  multipart.set('cvSize', String(file.size));
  multipart.set(file.field, fullSizeFile(), file.name);
  // The trial gets as long in all as the outbox would give a real CV.
  const timeoutMs = Math.ceil(allowanceMs({ file }));
  const signal = AbortSignal.timeout(timeoutMs);
  const startedAt = performance.now();
  try {
    await request(trialUpload, { multipart, token: lastSeenTablet()?.token, timeoutMs, signal });
    const seconds = Math.ceil((performance.now() - startedAt) / SECOND);
    last = ready(`${SIZE} went through in ${seconds} s. Nothing was stored.`);
  } catch (error) {
    last = describeFailure(error);
  }
  return last;
}

function describeFailure(error: unknown): Finding {
  if (error instanceof RequestError && error.status === 413) {
    return notReady(
      `A proxy in front of the server refused ${SIZE} as too large.`,
      'Ask whoever runs the server to raise its upload limit to 25 MB.',
    );
  }
  return notReady(
    error instanceof RequestError ? error.message : STALL_MESSAGES.timeout,
    'Try another network. Entries wait safely until one works.',
  );
}
