import { trialUpload } from '../../server/contract/events/pairing.ts';
import { MAX_CV_BYTES } from '../../server/contract/limits.ts';
import { allowanceMs } from '../../sw/outbox/timing.ts';
import { lastSeenTablet } from '../../sw/tablet.ts';
import { askServer } from '../pairing/ask-server.ts';
import { notReady, ready, type Finding } from './findings.ts';

const SIZE = `${MAX_CV_BYTES / 1024 / 1024} MB`;
/** All that `getRandomValues` gives in one call. */
const BLOCK_BYTES = 65_536;

let last = notReady(
  `It sends ${SIZE}, as much as the largest CV, and stores nothing.`,
  'Run it on the network that you will sync from.',
);

export const lastTrialUpload = () => last;

/** Noise, so that nothing on the way can make it smaller. */
function fullSizeFile(): Blob {
  const block = () => crypto.getRandomValues(new Uint8Array(BLOCK_BYTES));
  return new Blob(Array.from({ length: MAX_CV_BYTES / BLOCK_BYTES }, block));
}

export async function tryUpload(): Promise<Finding> {
  const file = { field: 'cv', name: 'trial.pdf', size: MAX_CV_BYTES };
  const body = new FormData();
  body.set('cvSize', String(file.size));
  body.set(file.field, fullSizeFile(), file.name);
  const startedAt = performance.now();
  const answer = await askServer(trialUpload, {
    body,
    token: lastSeenTablet()?.token,
    timeoutMs: Math.ceil(allowanceMs({ file })),
  });
  const seconds = Math.ceil((performance.now() - startedAt) / 1000);

  if (answer.ok) {
    last = ready(`${SIZE} went through in ${seconds} s. Nothing was stored.`);
  } else if (answer.status === 413) {
    last = notReady(
      `A proxy in front of the server refused ${SIZE} as too large.`,
      'Ask whoever runs the server to raise its upload limit to 25 MB.',
    );
  } else {
    last = notReady(answer.message, 'Try another network. Entries wait safely until one works.');
  }
  return last;
}
