import type { UseMutationResult } from '@tanstack/react-query';
import { useRef } from 'react';

/**
 * The mutation's `mutate`, which ignores a call while one is under way. `isPending` changes a
 * render later, which is too late for a double tap.
 */
export function useSingleRun<Result, Input>(mutation: UseMutationResult<Result, Error, Input>) {
  const isRunning = useRef(false);
  return (input: Input, onError?: (error: unknown) => void): void => {
    if (isRunning.current) return;
    isRunning.current = true;
    void mutation
      .mutateAsync(input)
      .catch((error: unknown) => onError?.(error))
      .finally(() => (isRunning.current = false));
  };
}
