import Daily from '@daily-co/daily-js';
import VapiModule from '@vapi-ai/web';
import { VOICE_BASE_PATH } from '../../../server/contract/demo.ts';
import { MINUTE, SECOND } from '../../../server/contract/time.ts';
import type { DemoEvent } from '../demo-state.ts';
import { fail, whenOver, type Session, type SessionControls } from '../session.ts';
import { followCall } from './follow-call.ts';
import { microphoneControls } from './microphone-controls.ts';
import { microphoneProblem, openMicrophone } from './microphone.ts';

// The package is CommonJS: depending on the bundler's mode, this is the class or its module.
const Vapi = (VapiModule as { default?: typeof VapiModule }).default ?? VapiModule;

const PERMISSION_TIMEOUT_MS = MINUTE;
const ANSWER_TIMEOUT_MS = 30 * SECOND;
/** The platform enforces the limit; the page hangs up only if no end event arrives. */
const OVERRUN_SECONDS = 5;
/** The SDK insists on a key and an assistant. The server replaces both with its own. */
const PLACEHOLDER = 'demo';

/** Daily allows one call object at a time, and takes a moment to destroy the last. */
let lastCallReleased: Promise<unknown> = Promise.resolve();

export async function placeCall(
  session: Session,
  limitSeconds: number,
): Promise<SessionControls | undefined> {
  if (session.signal.aborted) return undefined;
  if (!isSecureContext) return fail(session, 'insecure');
  if (!Daily.supportedBrowser().supported) return fail(session, 'unsupported');
  const setDeadline = deadlineFor(session);

  session.send({ type: 'microphone-asked' });
  setDeadline(PERMISSION_TIMEOUT_MS, { type: 'failed', problem: 'microphone-denied' });
  const track = await openMicrophone(session).catch((error) =>
    fail(session, microphoneProblem(error)),
  );
  if (!track || session.signal.aborted) return undefined;

  session.send({ type: 'microphone-opened' });
  setDeadline(ANSWER_TIMEOUT_MS, { type: 'failed', problem: 'no-answer' });
  await lastCallReleased;
  if (session.signal.aborted) return undefined;

  const vapi = new Vapi(PLACEHOLDER, VOICE_BASE_PATH, { avoidEval: true }, { audioSource: track });
  vapi.once('call-start', () => {
    session.send({ type: 'answered', limitSeconds });
    setDeadline((limitSeconds + OVERRUN_SECONDS) * SECOND, { type: 'ended' });
  });
  followCall(session, vapi);
  hangUpWhenOver(session, vapi);
  // Failures arrive as events, and the promise never settles if the call is stopped while joining.
  vapi.start(PLACEHOLDER).catch(reportError);
  return microphoneControls(session, vapi, track);
}

function hangUpWhenOver(session: Session, vapi: VapiModule): void {
  whenOver(session, () => {
    vapi.getAudioPlayer()?.remove();
    lastCallReleased = vapi.stop().catch(console.warn);
  });
  // `stop()` is ignored while the SDK's POST is under way, and the call would connect after all.
  // Throwing from its next progress report makes `start()` give up before it joins.
  vapi.on('call-start-progress', ({ stage }) => {
    if (stage === 'web-call-creation') session.signal.throwIfAborted();
  });
}

/** One deadline at a time: setting the next withdraws the last. */
function deadlineFor(session: Session) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  whenOver(session, () => clearTimeout(timer));
  return (ms: number, event: DemoEvent) => {
    clearTimeout(timer);
    timer = setTimeout(() => session.send(event), ms);
  };
}
