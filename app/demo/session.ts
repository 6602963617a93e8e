import type { Observable } from '../../sw/observable.ts';
import type { DemoEvent, DemoState, Problem } from './demo-state.ts';

/** What the demo's views read and control. */
export interface Demo {
  state: Observable<DemoState>;
  /** The loudness of whoever speaks, from 0 to 1. */
  level: Observable<number>;
  send: (event: DemoEvent) => void;
  chooseMicrophone: (id: string) => void;
}

/** What a live call or a sample is given. It runs until `signal` aborts, then releases all it holds. */
export interface Session {
  signal: AbortSignal;
  /** Does nothing once the session is over, so a late event never reaches the next one. */
  send: (event: DemoEvent) => void;
  /** From 0 to 1, ten times a second: too often to go through the state. */
  showLevel: (level: number) => void;
}

export interface SessionControls {
  setMuted: (muted: boolean) => void;
  chooseMicrophone?: (id: string) => void;
}

/** Runs `release` when the session ends, or at once if it already has. */
export function whenOver({ signal }: Session, release: () => void): void {
  if (signal.aborted) release();
  else signal.addEventListener('abort', release, { once: true });
}

export function fail(session: Session, problem: Problem): undefined {
  session.send({ type: 'failed', problem });
}
