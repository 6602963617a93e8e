import { SECOND } from '../../server/contract/time.ts';
import { whilePageActive } from '../back-forward-cache.ts';

const HEARTBEAT_MS = 1.5 * SECOND;
const SILENCE_MS = 5 * SECOND;

/** The holder of a lock broadcasts its name as a heartbeat. A slow upload does so, a stuck tab not. */
const heartbeats = new BroadcastChannel('hirebell-sending');

function abortOnSilence(name: string, waiting: AbortController): () => void {
  let timer = setTimeout(() => waiting.abort(), SILENCE_MS);
  function onBeat({ data }: MessageEvent) {
    if (data !== name) return;
    clearTimeout(timer);
    timer = setTimeout(() => waiting.abort(), SILENCE_MS);
  }
  heartbeats.addEventListener('message', onBeat);
  return () => {
    clearTimeout(timer);
    heartbeats.removeEventListener('message', onBeat);
  };
}

/** The lock only avoids a double upload, so `work` also runs if it is missing, refused or stuck. */
export async function withSendLock<Result>(
  name: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const claim = new AbortController();
  const { signal } = claim;
  const stopListening = abortOnSilence(name, claim);
  let working: Promise<Result> | undefined;

  async function hold() {
    stopListening();
    if (signal.aborted) return;
    const beating = setInterval(() => heartbeats.postMessage(name), HEARTBEAT_MS);
    working = work();
    const givenUp = new Promise((resolve) => signal.addEventListener('abort', resolve));
    await Promise.race([working, givenUp]).finally(() => clearInterval(beating));
  }

  await whilePageActive(
    () => navigator.locks.request(name, { signal }, hold),
    () => claim.abort(),
  ).catch(() => {});
  stopListening();
  return working ?? work();
}
