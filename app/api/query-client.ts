import { MutationCache, QueryClient } from '@tanstack/react-query';
import { captureError } from '../errors/error-queue.ts';
import { showToast } from '../shell/toasts/show-toast.tsx';
import { RequestError } from './request.ts';

declare module '@tanstack/react-query' {
  interface Register {
    /** With a `failureTitle` a failed request shows as a toast. Without, show it yourself. */
    mutationMeta: { failureTitle?: string };
  }
}

export function reportUnexpectedError(error: unknown): void {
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

export const queryClient = new QueryClient({
  // By default TanStack Query pauses while offline. We try, and say why it failed.
  defaultOptions: {
    queries: { networkMode: 'always', retry: false },
    // A finished mutation is dropped at once, since it may hold a PIN or a password.
    mutations: { networkMode: 'always', gcTime: 0 },
  },
  mutationCache: new MutationCache({
    onError(error, _variables, _result, { meta }) {
      if (!(error instanceof RequestError)) return reportUnexpectedError(error);
      const title = meta?.failureTitle;
      if (title) showToast({ kind: 'error', title, message: error.message });
    },
  }),
});
