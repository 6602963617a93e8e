import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import type { Operation } from '../../server/contract/operation.ts';
import { call, DeskError, deskEvents, urlOf, type Input, type Output } from './api.ts';

/** How soon what others do shows on an open screen. */
export const LIVE = { refreshMs: 5_000 };

export interface Query<Data> {
  /** Undefined until loaded. It stays while loading again, and when that fails. */
  data: Data | undefined;
  error: DeskError | undefined;
  reload: () => void;
}

interface Options {
  /** Loads again this often while the page is visible. */
  refreshMs?: number;
  /** Shows the last key's data until the new key's is there. */
  keepsPrevious?: boolean;
}

/** Loads when `key` changes, after every write, and when the page comes back into view. */
export function useLoad<Data>(
  key: string,
  load: () => Promise<Data>,
  { refreshMs, keepsPrevious }: Options = {},
): Query<Data> {
  const [result, setResult] = useState<{ key: string; data?: Data; error?: DeskError }>();
  const [round, setRound] = useState(0);
  const reload = useCallback(() => setRound((count) => count + 1), []);
  const loadNow = useEffectEvent(load);

  useEffect(() => {
    let isCurrent = true;
    let timer: number | undefined;
    const reloadIfVisible = () => document.hidden || reload();

    async function run() {
      try {
        const data = await loadNow();
        if (isCurrent) setResult({ key, data });
      } catch (error) {
        if (!(error instanceof DeskError)) throw error;
        if (!isCurrent) return;
        const isGone = error.code === 'not-found';
        setResult((last) => ({ ...(last?.key === key && !isGone && last), key, error }));
      }
      if (isCurrent && refreshMs) timer = window.setTimeout(reloadIfVisible, refreshMs);
    }

    void run();
    const listening = new AbortController();
    deskEvents.addEventListener('changed', reload, listening);
    document.addEventListener('visibilitychange', reloadIfVisible, listening);
    window.addEventListener('online', reload, listening);
    return () => {
      isCurrent = false;
      window.clearTimeout(timer);
      listening.abort();
    };
  }, [key, round, refreshMs, reload]);

  const current = keepsPrevious || result?.key === key ? result : undefined;
  return { data: current?.data, error: current?.error, reload };
}

export function useQuery<Op extends Operation>(
  operation: Op,
  input?: Input<Op>,
  options?: Options,
): Query<Output<Op>> {
  return useLoad(urlOf(operation, input), () => call(operation, input), options);
}
