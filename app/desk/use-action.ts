import { useState } from 'react';
import { showToast } from '../shell/toasts/show-toast.tsx';
import { DeskError } from './api.ts';

export interface Action<Args extends unknown[]> {
  run: (...args: Args) => void;
  isBusy: boolean;
  /** Why the last run failed. */
  error: DeskError | undefined;
}

/** Runs a write. With a `failureTitle` a refusal shows as a toast; without, show `error` yourself. */
export function useAction<Args extends unknown[]>(
  work: (...args: Args) => Promise<unknown>,
  failureTitle?: string,
): Action<Args> {
  const [isBusy, setIsBusy] = useState(false);
  const [error, setError] = useState<DeskError>();

  async function attempt(args: Args) {
    setIsBusy(true);
    setError(undefined);
    try {
      await work(...args);
    } catch (failure) {
      if (!(failure instanceof DeskError)) throw failure;
      setError(failure);
      if (failureTitle) showToast({ kind: 'error', title: failureTitle, message: failure.message });
    } finally {
      setIsBusy(false);
    }
  }

  return { run: (...args) => void attempt(args), isBusy, error };
}
