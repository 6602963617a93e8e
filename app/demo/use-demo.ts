import { useEffect, useState, useSyncExternalStore } from 'react';
import { createDemo, type Demo } from './create-demo.ts';
import type { DemoState } from './demo-state.ts';

/** A demo that lives as long as its component and its page. */
export function useDemo(): [DemoState, Demo] {
  const [demo] = useState(createDemo);

  useEffect(() => {
    const stop = () => demo.send({ type: 'stop-pressed' });
    const online = () => demo.send({ type: 'online' });
    addEventListener('pagehide', stop);
    addEventListener('online', online);
    return () => {
      removeEventListener('pagehide', stop);
      removeEventListener('online', online);
      stop();
    };
  }, [demo]);

  return [useSyncExternalStore(demo.onState, demo.getState, demo.getState), demo];
}
