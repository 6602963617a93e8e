import { useEffect, useState } from 'react';
import { useLocation } from 'react-router-dom';
import {
  eventWithOfferSchema,
  getPublicEvent,
  type EventWithOffer,
} from '../../server/contract/events/event.ts';
import { stampSchemas } from '../../server/contract/submissions.ts';
import { request } from '../api/request.ts';
import { isWithinADay } from './draft-store.ts';
import { recallInTab, rememberInTab } from './tab-memory.ts';
import type { FormStart } from './use-form-start.ts';
import { useBrowserValue } from '../shell/use-browser-value.ts';

const MEMORY = 'poster-event';
const DETAILS_MEMORY = 'poster-event-details';

const idIn = (value: unknown) => stampSchemas.eventId.safeParse(value).data;

function recallEvent(): number | undefined {
  const [id, seenAt] = recallInTab(MEMORY)?.split(' ') ?? [];
  return isWithinADay(Number(seenAt)) ? idIn(id) : undefined;
}

function recallDetails(): EventWithOffer | undefined {
  return eventWithOfferSchema.safeParse(JSON.parse(recallInTab(DETAILS_MEMORY) ?? 'null')).data;
}

/**
 * The event in a poster's `?event=`, which the tab remembers for a day, since the site's own links
 * leave it out. Its id needs no network; its name, openings and questions need it once.
 */
export function usePosterEvent({ correcting, restored }: FormStart) {
  const linked = idIn(new URLSearchParams(useLocation().search).get('event'));
  const recalled = useBrowserValue(recallEvent, undefined);
  const eventId = correcting
    ? idIn(correcting.entry.fields.eventId)
    : (linked ?? recalled ?? restored?.eventId);
  const [details, setDetails] = useState(recallDetails);
  // The page hydrates as it was rendered, with no event.
  const isHydrated = useBrowserValue(() => true, false);

  useEffect(() => {
    if (linked !== undefined) rememberInTab(MEMORY, `${linked} ${Date.now()}`);
  }, [linked]);

  useEffect(() => {
    if (eventId === undefined) return;
    const left = new AbortController();
    const { signal } = left;
    function learn(event: EventWithOffer) {
      rememberInTab(DETAILS_MEMORY, JSON.stringify(event));
      setDetails(event);
    }
    const load = () =>
      void request(getPublicEvent, { params: { id: eventId }, signal }).then(learn, () => {});
    load();
    addEventListener('online', load, { signal });
    return () => left.abort();
  }, [eventId]);

  return { eventId, event: isHydrated && details?.eventId === eventId ? details : undefined };
}

export type Poster = ReturnType<typeof usePosterEvent>;
