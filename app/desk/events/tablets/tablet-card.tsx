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
function SequenceBar({ numbers, gaps }: Delivery) {
  const before = (numbers[0]?.from ?? 1) - 1;
  const last = numbers.at(-1)?.to;
  if (last === undefined) return null;
  return (
    <svg
      className={classes.bar}
      viewBox={`${before} 0 ${last - before} 1`}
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
  const { tabletId, pairing, captured, arrived, discarded, gaps, isSilent, lastHeardAt } = delivery;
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
        {deliveryTags(delivery, eventId !== undefined && eventId !== pairing?.eventId).map(
          ({ tone, text }) => (
            <Tag key={text} tone={tone} isLarge>
              {text}
            </Tag>
          ),
        )}
      </Group>
      <SequenceBar {...delivery} />
      <Facts
        facts={[
          ['Captured', captured === null ? 'Unknown' : `${isSilent ? 'At least ' : ''}${captured}`],
          ['Arrived', captured !== null && arrived],
          ['Discarded', discarded > 0 && discarded],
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
