import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import { getEvent, type EventDetail } from '../../../server/contract/events/desk-events.ts';
import { Loaded } from '../parts/loaded.tsx';
import { Page } from '../parts/page.tsx';
import { LIVE, useQuery } from '../use-query.ts';

/** Loads the event that the address names. Until it has come, this is a page of its own. */
export function WithEvent({ children }: { children: (event: EventDetail) => ReactNode }) {
  const { id = '' } = useParams();
  const event = useQuery(getEvent, { params: { id } }, LIVE);
  if (event.data) return children(event.data);
  return (
    <Page title="Event" description={<Link to="/desk/events">All events</Link>}>
      <Loaded query={event}>{children}</Loaded>
    </Page>
  );
}
