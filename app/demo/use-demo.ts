import { useEffect, useState, useSyncExternalStore } from 'react';
import { createDemo, type Demo } from './create-demo.ts';
import type { DemoState } from './demo-state.ts';
import { loadSample } from './start-session.ts';

/** A demo that lives as long as its component and its page. */
export function useDemo(): [DemoState, Demo] {
  const [demo] = useState(createDemo);

  useEffect(() => {
    const stop = () => demo.send({ type: 'stop-pressed' });
    const online = () => demo.send({ type: 'online' });
    addEventListener('pagehide', stop);
    addEventListener('online', online);
    // The sample is for when the network has gone, which can be before the worker has cached it.
    loadSample().catch(() => undefined);
    return () => {
      removeEventListener('pagehide', stop);
      removeEventListener('online', online);
      stop();
    };
  }, [demo]);

  return [useSyncExternalStore(demo.onState, demo.getState, demo.getState), demo];
}
