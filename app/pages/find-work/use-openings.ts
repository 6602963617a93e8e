import { use, useEffect, useState, useSyncExternalStore } from 'react';
import type { PublicOpening } from '../../../server/contract/openings/opening.ts';
import { getPublicOpening } from '../../../server/contract/openings/public-operations.ts';
import { request, RequestError } from '../../api/request.ts';
import { PageDataContext } from '../../shell/page-data.ts';
import { followOpenings, knownOpenings, learnOfOpening } from './known-openings.ts';

function subscribe(listener: () => void) {
  followOpenings();
  return knownOpenings.subscribe(listener);
}

/** Open and closed. While the page hydrates, they are those that it was rendered with. */
export function useOpenings(): PublicOpening[] {
  const { openings = [], opening } = use(PageDataContext);
  const known = useSyncExternalStore(subscribe, knownOpenings.get, () => null);
  return known ?? (opening?.open === false ? [...openings, opening] : openings);
}

/** Asks the server for an opening that this device does not know, and tells how that went. */
export function useLookUp(slug: string) {
  const wasNotFound = use(PageDataContext).opening === null;
  const [state, setState] = useState<'loading' | 'not-found' | 'unreachable'>(
    wasNotFound ? 'not-found' : 'loading',
  );

  useEffect(() => {
    if (wasNotFound) return;
    const left = new AbortController();
    const { signal } = left;
    function fail(error: unknown) {
      if (signal.aborted) return;
      const isUnknown = error instanceof RequestError && error.code === 'not-found';
      setState(isUnknown ? 'not-found' : 'unreachable');
    }
    const load = () =>
      void request(getPublicOpening, { params: { slug }, signal }).then(learnOfOpening, fail);
    load();
    addEventListener('online', load, { signal });
    return () => left.abort();
  }, [slug, wasNotFound]);

  return state;
}
