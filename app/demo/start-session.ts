import type { PublicConfig } from '../../server/contract/config.ts';
import { CONFIG_PATH } from '../../server/contract/paths.ts';
import type { Problem } from './demo-state.ts';
import { fail, whenOver, type Session, type SessionControls } from './session.ts';
import { loadCallParts } from './use-call-parts.ts';

const PREPARE_TIMEOUT_MS = 30_000;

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
  try {
    const response = await fetch(CONFIG_PATH, { signal, cache: 'no-store' });
    if (!response.ok) return 'unavailable';
    const config = (await response.json()) as PublicConfig;
    return config.demo ?? 'not-set-up';
  } catch {
    // No answer, or a Wi-Fi portal's page in place of ours.
    return 'offline';
  }
}
