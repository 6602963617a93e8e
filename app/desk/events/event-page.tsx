import { Button, SimpleGrid } from '@mantine/core';
import { IconPencil, IconPrinter } from '@tabler/icons-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { changeEvent, type EventDetail } from '../../../server/contract/events/desk-events.ts';
import { Card } from '../../ui/card.tsx';
import { EmployerCard } from '../identity/employer-card.tsx';
import { OfferCard } from '../openings/offer-card.tsx';
import { Facts } from '../parts/facts.tsx';
import { Page } from '../parts/page.tsx';
import { counted } from '../wording.ts';
import { write } from '../write.ts';
import { EventDialog } from './event-dialog.tsx';
import { PairingCard } from './pairing-card.tsx';
import { EventTablets } from './tablets/tablet-panels.tsx';
import { WithEvent } from './with-event.tsx';
import { zoneName } from './zone-name.ts';

function Details({ event }: { event: EventDetail }) {
  const [isEditing, setEditing] = useState(false);
  const { eventId } = event;
  const inbox = (list: 'applications' | 'messages', noun: string) => (
    <Link to={`/desk/${list}?event=${eventId}`}>{counted(event[list], noun)}</Link>
  );
  const edit = (
    <Button
      size="xs"
      variant="default"
      leftSection={<IconPencil size={16} aria-hidden />}
      onClick={() => setEditing(true)}
    >
      Edit
    </Button>
  );

  return (
    <Card title="Details" actions={edit}>
      <Facts
        facts={[
          [
            'Received',
            <>
              {inbox('applications', 'application')} and {inbox('messages', 'message')}
            </>,
          ],
          ['Time zone', zoneName(event.timeZone)],
          ['Roles', event.roles.join('\n') || 'None to choose from'],
        ]}
      />
      {isEditing && (
        <EventDialog
          title="Edit event"
          submitLabel="Save"
          event={event}
          onSave={(json) => write(changeEvent, { params: { id: eventId }, json })}
          onClose={() => setEditing(false)}
        />
      )}
    </Card>
  );
}

export function EventPage() {
  return (
    <WithEvent>
      {(event) => (
        <Page
          title={event.name}
          description={<Link to="/desk/events">All events</Link>}
          actions={
            <Button
              component={Link}
              to={`/desk/events/${event.eventId}/poster`}
              variant="default"
              leftSection={<IconPrinter size={18} aria-hidden />}
            >
              Poster
            </Button>
          }
        >
          <SimpleGrid minColWidth="min(20rem, 100%)" autoFlow="auto-fit">
            <PairingCard event={event} />
            <Details event={event} />
          </SimpleGrid>
          <EventTablets eventId={event.eventId} />
          <OfferCard eventId={event.eventId} />
          <EmployerCard eventId={event.eventId} />
        </Page>
      )}
    </WithEvent>
  );
}
