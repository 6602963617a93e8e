import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router-dom';
import { getEvent, type EventDetail } from '../../../server/contract/events/desk-events.ts';
import { Page } from '../parts/page.tsx';
import { QueryResult } from '../parts/query-result.tsx';
import { LIVE, useOperation } from '../use-operation.ts';

/** Loads the event in the URL, and shows a placeholder page until it has loaded. */
export function WithEvent({ children }: { children: (event: EventDetail) => ReactNode }) {
  const { id = '' } = useParams();
  const event = useOperation(getEvent, { params: { id } }, LIVE);
  if (event.data) return children(event.data);
  return (
    <Page title="Event" description={<Link to="/desk/events">All events</Link>}>
      <QueryResult query={event}>{children}</QueryResult>
    </Page>
  );
}
