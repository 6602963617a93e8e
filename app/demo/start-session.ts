import type { PublicConfig } from '../../server/contract/config.ts';
import { SECOND } from '../../server/contract/time.ts';
import type { RequestError } from '../api/request.ts';
import type { Problem } from './demo-state.ts';
import { fail, whenOver, type Session, type SessionControls } from './session.ts';
import { loadCallParts } from './use-call-parts.ts';

const PREPARE_TIMEOUT_MS = 30 * SECOND;

export async function startSample(session: Session): Promise<SessionControls | undefined> {
  const parts = await loadCallParts();
  if (!parts) return fail(session, 'not-loaded');
  return parts.playSample(session);
}

/** Asks the server first, so that a call that cannot happen loads no SDK and opens no microphone. */
export async function startCall(session: Session): Promise<SessionControls | undefined> {
  if (!navigator.onLine) return fail(session, 'offline');
  const deadline = setTimeout(() => fail(session, 'no-answer'), PREPARE_TIMEOUT_MS);
  whenOver(session, () => clearTimeout(deadline));

  const demo = await askForDemo(session.signal);
  if (typeof demo === 'string') return fail(session, demo);
  const live = await import('./live/live-call.ts').catch(() => undefined);
  if (!live || !(await loadCallParts())) return fail(session, 'not-loaded');

  clearTimeout(deadline);
  return live.placeCall(session, demo.maxDurationSeconds);
}

async function askForDemo(
  signal: AbortSignal,
): Promise<NonNullable<PublicConfig['demo']> | Problem> {
  const client = await import('../shell/load-config.ts').catch(() => undefined);
  if (!client) return 'not-loaded';
  try {
    return (await client.requestConfig({ signal })).demo ?? 'not-set-up';
  } catch (error) {
    // With no error status, nothing responded, or a Wi-Fi portal sent its own page.
    const { status = 0 } = error as RequestError;
    return status >= 400 ? 'unavailable' : 'offline';
  }
}
