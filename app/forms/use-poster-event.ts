import { useEffect, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { getPublicEvent, type HiringEvent } from '../../server/contract/events/event.ts';
import { stampSchemas } from '../../server/contract/submissions.ts';
import { request } from '../api/request.ts';

/** The event in a poster's `?event=`. Its id needs no network; its name and roles do. */
export function usePosterEvent(): { eventId?: number; event?: HiringEvent } {
  const query = new URLSearchParams(useLocation().search);
  const eventId = stampSchemas.eventId.safeParse(query.get('event')).data;
  const [event, setEvent] = useState<HiringEvent>();

  useEffect(() => {
    if (eventId === undefined) return;
    const left = new AbortController();
    const { signal } = left;
    const load = () =>
      void request(getPublicEvent, { params: { id: eventId }, signal }).then(setEvent, () => {});
    load();
    addEventListener('online', load, { signal });
    return () => left.abort();
  }, [eventId]);

  return { eventId, event: event?.eventId === eventId ? event : undefined };
}
