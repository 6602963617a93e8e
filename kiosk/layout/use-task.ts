import { useRef, useState } from 'react';
import { captureError } from '../../app/errors/error-queue.ts';
import { showToast } from '../../app/shell/toasts/show-toast.tsx';

/** Runs one thing at a time for a button or a form, and says so if it throws. */
export function useTask() {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);

  function run(task: () => Promise<unknown>): void {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    void task()
      .catch(explainFailure)
      .finally(() => {
        running.current = false;
        setBusy(false);
      });
  }

  return { busy, run };
}

export function explainFailure(error: unknown): void {
  captureError(error);
  const isFull = error instanceof Error && error.name === 'QuotaExceededError';
  showToast({
    kind: 'error',
    title: 'That did not work',
    message: isFull
      ? 'This tablet’s storage is full. Free some space, then try again.'
      : 'Nothing was lost. Please try again.',
  });
}
