import { useEffect, useState } from 'react';
import { SECOND } from '../../server/contract/time.ts';
import { subscribeToChanges } from '../../sw/changes.ts';

const RETRY_MS = 3 * SECOND;

/**
 * The result of `read`, kept fresh as any tab or the worker writes; `known` until it has been read.
 * `read` must keep its identity between renders.
 */
export function useStored<Value>(read: () => Promise<Value>, known?: Value): Value | undefined {
  const [value, setValue] = useState(known);

  useEffect(() => {
    let mounted = true;
    let reading = false;
    let stale = false;
    let timer: ReturnType<typeof setTimeout> | undefined;

    // A long sync writes hundreds of times. Pausing between reads leaves the database to the sender.
    async function refresh() {
      stale = reading;
      if (reading || !mounted) return;
      reading = true;
      const startedAt = performance.now();
      let pauseMs = RETRY_MS;
      try {
        const fresh = await read();
        if (mounted) setValue(fresh);
        pauseMs = Math.min((performance.now() - startedAt) * 10, 500);
      } catch {
        stale = true;
      }
      timer = setTimeout(() => {
        reading = false;
        if (stale) void refresh();
      }, pauseMs);
    }

    void refresh();
    const unsubscribe = subscribeToChanges(() => void refresh());
    return () => {
      mounted = false;
      clearTimeout(timer);
      unsubscribe();
    };
  }, [read]);

  return value;
}
