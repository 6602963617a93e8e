import { Button } from '@mantine/core';
import { IconRefresh } from '@tabler/icons-react';
import { Card } from '../../../app/ui/card.tsx';
import { Notice } from '../../../app/ui/notice.tsx';
import { isWaiting } from '../../../sw/outbox/entry.ts';
import { countOutbox, type Outbox } from '../../../sw/outbox/read-outbox.ts';
import classes from './delivery-card.module.css';
import { SyncProgress } from './sync-progress.tsx';
import type { Sync } from './use-sync.ts';

export function DeliveryCard({ outbox, sync }: { outbox: Outbox; sync: Sync }) {
  const { captured, delivered, waiting, parked } = countOutbox(outbox);
  const counts = { Captured: captured, Delivered: delivered, Waiting: waiting, Parked: parked };
  return (
    <Card title="Delivery">
      <dl className={classes.counts}>
        {Object.entries(counts).map(([name, count]) => (
          <div key={name} data-count={count > 0 ? name : undefined}>
            <dt>{name}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      <Button
        variant="filled"
        leftSection={<IconRefresh aria-hidden />}
        aria-disabled={!!sync.progress}
        onClick={sync.start}
      >
        Sync now
      </Button>
      <SyncStatus outbox={outbox} sync={sync} />
    </Card>
  );
}

/** Counts notes as well, so that it never says "all delivered" while a note waits. */
function SyncStatus({ outbox: { entries, delivered }, sync }: { outbox: Outbox; sync: Sync }) {
  const waiting = entries.filter(isWaiting);
  if (sync.progress) return <SyncProgress {...sync.progress} />;
  if (waiting.length > 0) {
    const cause = waiting.findLast(({ stall }) => stall)?.stall?.message;
    return (
      <Notice title="Not all sent yet. Keep this open.">
        <p>{cause} The kiosk keeps trying by itself. Do not wipe or return this tablet yet.</p>
      </Notice>
    );
  }
  if (entries.length > 0) {
    return <Notice tone="danger" title="Parked entries go nowhere until you correct them." />;
  }
  if (delivered.length > 0)
    return <Notice tone="success" title="Everything has reached the server." />;
  return sync.hasRun && <Notice tone="success" title="There is nothing to send." />;
}
