import { listOpenings } from '../../../server/contract/openings/desk-operations.ts';
import { ApplicationView } from '../record/application-view.tsx';
import { OCCASIONAL, useOperation } from '../use-operation.ts';
import type { EventChoice } from './filter-bar.tsx';
import { Inbox } from './inbox.tsx';
import { APPLICATIONS } from './kinds.ts';

export function ApplicationsInbox({ events }: { events: EventChoice[] }) {
  const openings = useOperation(listOpenings, {}, OCCASIONAL).data?.items;
  return <Inbox kind={APPLICATIONS} events={events} openings={openings} View={ApplicationView} />;
}
