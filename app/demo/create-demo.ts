import { IDLE, isLive, nextState, type DemoEvent, type DemoState } from './demo-state.ts';
import type { Session, SessionControls } from './session.ts';
import { startCall, startSample } from './start-session.ts';

export type Demo = ReturnType<typeof createDemo>;

/**
 * Keeps the running session in step with the state machine. Whatever event leaves a call or a
 * sample also aborts it here, so no path back to idle can leave a microphone open.
 */
export function createDemo() {
  let state: DemoState = IDLE;
  let running: AbortController | undefined;
  let controls: SessionControls | undefined;
  const stateListeners = new Set<() => void>();
  const levelListeners = new Set<(level: number) => void>();

  function showLevel(level: number) {
    for (const listener of levelListeners) listener(level);
  }

  function send(event: DemoEvent) {
    const before = state;
    state = nextState(before, event);
    if (state === before) return;

    const start = starterFor(state);
    if (start !== starterFor(before)) {
      running?.abort();
      controls = undefined;
      showLevel(0);
      if (start) void run(start);
    }
    if (event.type === 'mute-pressed' && 'muted' in state) controls?.setMuted(state.muted);
    for (const listener of stateListeners) listener();
  }

  async function run(start: typeof startCall) {
    running = new AbortController();
    const { signal } = running;
    const session: Session = {
      signal,
      send: (event) => signal.aborted || send(event),
      showLevel: (level) => signal.aborted || showLevel(level),
    };
    try {
      const started = await start(session);
      if (!signal.aborted) controls = started;
    } catch (error) {
      session.send({ type: 'failed', problem: 'unavailable' });
      reportError(error);
    }
  }

  return {
    send,
    getState: () => state,
    chooseMicrophone: (id: string) => controls?.chooseMicrophone?.(id),
    onState: (listener: () => void) => listen(stateListeners, listener),
    onLevel: (listener: (level: number) => void) => listen(levelListeners, listener),
  };
}

function starterFor(state: DemoState) {
  if (state.phase === 'sample') return startSample;
  return isLive(state) ? startCall : undefined;
}

function listen<Listener>(listeners: Set<Listener>, listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
