import { useQuery, type QueryKey, type UseQueryOptions } from '@tanstack/react-query';
import { useState } from 'react';
import type { Operation } from '../../server/contract/operation.ts';
import { SECOND } from '../../server/contract/time.ts';
import { request, RequestError, type Input, type Output } from '../api/request.ts';
import { urlOf } from '../api/url-of.ts';

/** How soon what others do shows on an open screen. A hidden tab does not poll. */
export const LIVE = { refetchInterval: 5 * SECOND };
export const OCCASIONAL = { refetchInterval: 30 * SECOND };

type Options<Data> = UseQueryOptions<Data, RequestError, Data, QueryKey>;

export type Query<Data> = ReturnType<typeof useDeskQuery<Data>>;

/** `useQuery`, but an error stays until a load succeeds, and data that was erased goes. */
export function useDeskQuery<Data>(options: Options<Data>) {
  const query = useQuery({
    // Nothing is kept once it is off the screen, where an erasure could not reach it.
    gcTime: 0,
    throwOnError: (error) => !(error instanceof RequestError),
    ...options,
  });
  const [lastError, setLastError] = useState(query.error);
  if (query.error && query.error !== lastError) setLastError(query.error);
  // A query that has never had data forgets its error at the start of each poll.
  const hasOnlyFailed = query.errorUpdateCount > 0 && query.dataUpdatedAt === 0;
  const error = query.error ?? (hasOnlyFailed ? lastError : null);
  const data = hasOnlyFailed || error?.code === 'not-found' ? undefined : query.data;
  return { data, error, reload: () => void query.refetch() };
}

export function useOperation<Op extends Operation>(
  operation: Op,
  input?: Input<Op>,
  options?: Pick<Options<Output<Op>>, 'refetchInterval' | 'placeholderData'>,
): Query<Output<Op>> {
  return useDeskQuery({
    queryKey: [urlOf(operation, input), input?.json],
    queryFn: ({ signal }) => request(operation, { ...input, signal }),
    ...options,
  });
}
