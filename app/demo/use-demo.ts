import { useEffect, useState, useSyncExternalStore } from 'react';
import { createDemo } from './create-demo.ts';
import type { DemoState } from './demo-state.ts';
import type { Demo } from './session.ts';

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

  const { subscribe, get } = demo.state;
  return [useSyncExternalStore(subscribe, get, get), demo];
}
