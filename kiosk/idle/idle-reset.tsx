import { Button, Group, Text } from '@mantine/core';
import { useEffect, useState } from 'react';
import { Dialog } from '../../app/ui/dialog.tsx';
import { SECOND } from '../../server/contract/time.ts';
import { useIdleTimer, WARNING_SECONDS } from './use-idle-timer.ts';

interface IdleResetProps {
  onReset: () => void;
  /** Warns from the edge of the screen, for someone who is reading or listening. */
  asBanner?: boolean;
}

export function IdleReset({ onReset, asBanner }: IdleResetProps) {
  if (!useIdleTimer(onReset)) return null;

  // Staying and closing need no handler: any tap or key is activity, which ends the warning.
  const stay = <Button variant="filled">I’m still here</Button>;
  return asBanner ? (
    <Group
      role="alert"
      pos="fixed"
      inset="0 0 auto"
      justify="center"
      p="sm"
      pt="max(0.75rem, env(safe-area-inset-top))"
      bg="var(--accent-soft)"
    >
      <Countdown />
      {stay}
    </Group>
  ) : (
    <Dialog title="Are you still there?" onClose={() => {}}>
      <Countdown />
      {stay}
      <Button onClick={onReset}>Clear it now</Button>
    </Dialog>
  );
}

function Countdown() {
  const [seconds, setSeconds] = useState(WARNING_SECONDS);
  useEffect(() => {
    const ticking = setInterval(() => setSeconds((left) => Math.max(1, left - 1)), SECOND);
    return () => clearInterval(ticking);
  }, []);
  return (
    <Text size="lg">
      For your privacy, this screen clears in{' '}
      <strong role="timer" style={{ fontVariantNumeric: 'tabular-nums', whiteSpace: 'nowrap' }}>
        {seconds === 1 ? '1 second' : `${seconds} seconds`}
      </strong>
      .
    </Text>
  );
}
