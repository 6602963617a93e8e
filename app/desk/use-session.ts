import type { MutationCacheNotifyEvent, QueryCacheNotifyEvent } from '@tanstack/react-query';
import { useEffect } from 'react';
import { getSession } from '../../server/contract/desk/accounts.ts';
import { queryClient } from '../api/query-client.ts';
import { request, RequestError } from '../api/request.ts';
import { LIVE, useDeskQuery } from './use-operation.ts';

const queryKey = ['session'];

/** When the person changes, everything that was loaded for the last one is dropped first. */
async function loadSession({ signal }: { signal: AbortSignal }) {
  const session = await request(getSession, { signal });
  const last = queryClient.getQueryData<typeof session>(queryKey);
  if (session.user?.userId !== last?.user?.userId) {
    queryClient.removeQueries({ predicate: (query) => query.queryKey[0] !== queryKey[0] });
  }
  return session;
}

/** The session's own route is open to anyone, so it never answers `unauthorized` itself. */
function reloadIfUnauthorized(event: QueryCacheNotifyEvent | MutationCacheNotifyEvent): void {
  if (event.type !== 'updated' || event.action.type !== 'error') return;
  const error: unknown = event.action.error;
  if (error instanceof RequestError && error.code === 'unauthorized') {
    void queryClient.invalidateQueries({ queryKey }, { cancelRefetch: false });
  }
}

/** Who is signed in, if anyone. It is polled, for a change of role, and asked again on any 401. */
export function useSession() {
  useEffect(() => queryClient.getQueryCache().subscribe(reloadIfUnauthorized), []);
  useEffect(() => queryClient.getMutationCache().subscribe(reloadIfUnauthorized), []);
  return useDeskQuery({
    queryKey,
    queryFn: loadSession,
    refetchInterval: ({ state }) => Boolean(state.data?.user) && LIVE.refetchInterval,
  });
}
