import { SimpleGrid } from '@mantine/core';
import { IconDeviceTablet } from '@tabler/icons-react';
import { listTablets, type Delivery } from '../../../../server/contract/events/desk-tablets.ts';
import { Card } from '../../../ui/card.tsx';
import { EmptyState } from '../../parts/empty-state.tsx';
import { QueryResult } from '../../parts/query-result.tsx';
import { LIVE, OCCASIONAL, useOperation } from '../../use-operation.ts';
import { countMissing } from './describe-delivery.ts';
import { TabletCard } from './tablet-card.tsx';

function Cards({ tablets, eventId }: { tablets: Delivery[]; eventId?: number }) {
  return (
    <SimpleGrid minColWidth="min(17.5rem, 100%)" spacing="sm">
      {tablets.map((tablet) => (
        <TabletCard key={tablet.tabletId} delivery={tablet} eventId={eventId} />
      ))}
    </SimpleGrid>
  );
}

export function EventTablets({ eventId }: { eventId: number }) {
  const tablets = useOperation(listTablets, { query: { event: eventId } }, LIVE);
  return (
    <Card
      title="Proof of delivery"
      description="Each tablet numbers its applications and messages. A number from this event that has not arrived is a gap."
    >
      <QueryResult query={tablets}>
        {({ items }) =>
          items.length > 0 ? (
            <Cards tablets={items} eventId={eventId} />
          ) : (
            <EmptyState icon={IconDeviceTablet} title="No tablet is paired yet">
              You can also pair one after the fair. What it has collected by then joins this event.
            </EmptyState>
          )
        }
      </QueryResult>
    </Card>
  );
}

export function TabletsToCheck() {
  const all = useOperation(listTablets, {}, OCCASIONAL).data?.items ?? [];
  const tablets = all.filter((tablet) => !tablet.pairing || countMissing(tablet) > 0);
  if (tablets.length === 0) return null;
  return (
    <Card
      title="Tablets to check"
      description="These have entries missing, or were never paired. Each event’s page shows all of its tablets."
    >
      <Cards tablets={tablets} />
    </Card>
  );
}
