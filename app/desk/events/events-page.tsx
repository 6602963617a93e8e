import { Button, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconCalendarEvent, IconLifebuoy, IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import {
  createEvent,
  listEvents,
  type ListedEvent,
} from '../../../server/contract/events/desk-events.ts';
import { EmptyState } from '../parts/empty-state.tsx';
import { Page } from '../parts/page.tsx';
import { QueryResult } from '../parts/query-result.tsx';
import { OCCASIONAL, useOperation } from '../use-operation.ts';
import { counted } from '../wording.ts';
import { write } from '../write.ts';
import { EventDialog } from './event-dialog.tsx';
import classes from './events.module.css';
import { TabletsToCheck } from './tablets/tablet-panels.tsx';
import { UnmatchedPanel } from './unmatched-panel.tsx';
import { zoneName } from './zone-name.ts';

function EventList({ events }: { events: ListedEvent[] }) {
  if (events.length === 0) {
    return (
      <EmptyState icon={IconCalendarEvent} title="No events yet">
        Make one for each fair. It gives you a code to pair tablets with, a poster to print, and
        proof that everything they captured has arrived.
      </EmptyState>
    );
  }
  return (
    <SimpleGrid component="ul" minColWidth="min(19rem, 100%)" spacing="sm" m={0} p={0}>
      {events.map((event) => (
        <Stack
          component="li"
          key={event.eventId}
          className={classes.event}
          gap={2}
          p="md"
          bg="var(--surface)"
        >
          <Link to={`/desk/events/${event.eventId}`}>{event.name}</Link>
          <Text c="dimmed" fz={13}>
            {zoneName(event.timeZone)}
            {event.roles.length > 0 && ` · ${counted(event.roles.length, 'role')}`}
          </Text>
          <Group gap="0 1rem" mt="auto" pt="md" c="dimmed">
            <Text inherit fw={700} c="var(--text)">
              {counted(event.applications, 'application')}
            </Text>
            <span>{counted(event.messages, 'message')}</span>
            <span>{counted(event.tablets, 'tablet')}</span>
          </Group>
        </Stack>
      ))}
    </SimpleGrid>
  );
}

export function EventsPage() {
  const events = useOperation(listEvents, {}, OCCASIONAL);
  const navigate = useNavigate();
  const [isCreating, setCreating] = useState(false);

  const actions = (
    <>
      <Button
        component={Link}
        to="/desk/events/import"
        variant="default"
        leftSection={<IconLifebuoy size={18} aria-hidden />}
      >
        Import a rescue file
      </Button>
      <Button leftSection={<IconPlus size={18} aria-hidden />} onClick={() => setCreating(true)}>
        New event
      </Button>
    </>
  );

  return (
    <Page title="Events" actions={actions}>
      <QueryResult query={events}>{({ items }) => <EventList events={items} />}</QueryResult>
      <TabletsToCheck />
      <UnmatchedPanel />
      {isCreating && (
        <EventDialog
          title="New event"
          submitLabel="Create event"
          onSave={async (json) => {
            const { eventId } = await write(createEvent, { json });
            await navigate(`/desk/events/${eventId}`);
          }}
          onClose={() => setCreating(false)}
        />
      )}
    </Page>
  );
}
