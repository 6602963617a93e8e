import { observable } from '../../sw/observable.ts';
import { IDLE, isLive, nextState, type DemoEvent, type DemoState } from './demo-state.ts';
import type { Demo, Session, SessionControls } from './session.ts';
import { startCall, startSample } from './start-session.ts';

/**
 * Keeps the running session in step with the state machine. Whatever event leaves a call or a
 * sample also aborts it here, so no path back to idle can leave a microphone open.
 */
export function createDemo(): Demo {
  const state = observable<DemoState>(IDLE);
  const level = observable(0);
  let running: AbortController | undefined;
  let controls: SessionControls | undefined;

  function send(event: DemoEvent) {
    const before = state.get();
    const next = nextState(before, event);
    if (next === before) return;
    state.set(next);

    const start = starterFor(next);
    if (start !== starterFor(before)) {
      running?.abort();
      controls = undefined;
      level.set(0);
      if (start) void run(start);
    }
    if (event.type === 'mute-pressed' && 'muted' in next) controls?.setMuted(next.muted);
  }

  async function run(start: typeof startCall) {
    running = new AbortController();
    const { signal } = running;
    const session: Session = {
      signal,
      send: (event) => signal.aborted || send(event),
      showLevel: (value) => signal.aborted || level.set(value),
    };
    try {
      const started = await start(session);
      if (!signal.aborted) controls = started;
    } catch (error) {
      session.send({ type: 'failed', problem: 'unavailable' });
      reportError(error);
    }
  }

  return { state, level, send, chooseMicrophone: (id) => controls?.chooseMicrophone?.(id) };
}

function starterFor(state: DemoState) {
  if (state.phase === 'sample') return startSample;
  return isLive(state) ? startCall : undefined;
}
