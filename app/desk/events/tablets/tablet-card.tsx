import { Button, Group, Stack, Text, Title } from '@mantine/core';
import { IconDeviceTablet } from '@tabler/icons-react';
import { useId, useState } from 'react';
import { Link } from 'react-router-dom';
import { revokeTablet, type Delivery } from '../../../../server/contract/events/desk-tablets.ts';
import { ConfirmDialog } from '../../../ui/confirm-dialog.tsx';
import { Facts } from '../../parts/facts.tsx';
import { Tag } from '../../parts/tag.tsx';
import { Time } from '../../parts/time.tsx';
import { write } from '../../write.ts';
import { deliveryAdvice, deliveryTags, formatGaps } from './describe-delivery.ts';
import classes from './tablets.module.css';

/** The tablet's entries from first to last, with each gap in its place. */
function SequenceBar({ captured, gaps }: { captured: number; gaps: Delivery['gaps'] }) {
  return (
    <svg
      className={classes.bar}
      viewBox={`0 0 ${captured} 1`}
      preserveAspectRatio="none"
      aria-hidden
    >
      {gaps.map(({ from, to }) => (
        <rect key={from} x={from - 1} width={to - from + 1} height={1} />
      ))}
    </svg>
  );
}

function RevokeButton({ tabletId, name }: { tabletId: string; name: string }) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button size="xs" variant="default" onClick={() => setAsking(true)}>
        Revoke
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={`Revoke ${name}?`}
          confirmLabel="Revoke tablet"
          onConfirm={() => write(revokeTablet, { params: { tabletId } })}
          onClose={() => setAsking(false)}
        >
          It can send nothing more until it is paired again, and the code that it paired with stops
          working. Nothing is deleted, here or on the tablet.
        </ConfirmDialog>
      )}
    </>
  );
}

/** `eventId` is the event whose page this is on, if any. */
export function TabletCard({ delivery, eventId }: { delivery: Delivery; eventId?: number }) {
  const id = useId();
  const { tabletId, pairing, captured, arrived, gaps, isSilent, lastHeardAt } = delivery;
  const name = pairing?.name ?? `Unpaired tablet ${tabletId.slice(0, 4)}`;
  const advice = deliveryAdvice(delivery);
  const otherEvent = pairing && pairing.eventId !== eventId && (
    <Link to={`/desk/events/${pairing.eventId}`}>{pairing.eventName}</Link>
  );

  return (
    <Stack
      component="article"
      aria-labelledby={id}
      gap="xs"
      p={14}
      bd="1px solid var(--line)"
      bdrs={10}
      bg="var(--page)"
    >
      <Group gap={8} mih={30}>
        <IconDeviceTablet size={20} stroke={1.7} aria-hidden />
        <Title order={3} id={id} dir="auto" flex={1} fz="1rem" style={{ overflowWrap: 'anywhere' }}>
          {name}
        </Title>
        {pairing?.revokedAt && <Tag>Revoked</Tag>}
        {pairing?.revokedAt === null && <RevokeButton tabletId={tabletId} name={name} />}
      </Group>
      <Group gap={6}>
        {deliveryTags(delivery).map(({ tone, text }) => (
          <Tag key={text} tone={tone} isLarge>
            {text}
          </Tag>
        ))}
      </Group>
      {captured !== null && captured > 0 && <SequenceBar captured={captured} gaps={gaps} />}
      <Facts
        facts={[
          ['Captured', captured === null ? 'Unknown' : `${isSilent ? 'At least ' : ''}${captured}`],
          ['Arrived', captured !== null && arrived],
          ['Gaps', gaps.length > 0 && `No. ${formatGaps(gaps)}`],
          ['Last heard', lastHeardAt && <Time at={lastHeardAt} />],
          ['Paired with', otherEvent],
        ]}
      />
      {advice && (
        <Text c="dimmed" fz={13}>
          {advice}
        </Text>
      )}
    </Stack>
  );
}
