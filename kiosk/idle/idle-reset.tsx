import { Button, Group, Text } from '@mantine/core';
import { useEffect, useState, type ReactNode } from 'react';
import { useMessages } from '../../app/language/messages.ts';
import { Dialog } from '../../app/ui/dialog.tsx';
import { SECOND } from '../../server/contract/time.ts';
import { useIdleTimer, WARNING_SECONDS } from './use-idle-timer.ts';

interface IdleResetProps {
  onReset: () => void;
  /** Warns from the edge of the screen, for someone who is reading or listening. */
  asBanner?: boolean;
}

export function IdleReset({ onReset, asBanner }: IdleResetProps) {
  const words = useMessages().kiosk.idle;
  if (!useIdleTimer(onReset)) return null;

  // Staying and closing need no handler: any tap or key is activity, which ends the warning.
  const stay = <Button variant="filled">{words.stay}</Button>;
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
    <Dialog title={words.title} onClose={() => {}}>
      <Countdown />
      {stay}
      <Button onClick={onReset}>{words.clear}</Button>
    </Dialog>
  );
}

function Countdown() {
  const { countdown } = useMessages().kiosk.idle;
  const [seconds, setSeconds] = useState(WARNING_SECONDS);
  useEffect(() => {
    const ticking = setInterval(() => setSeconds((left) => Math.max(1, left - 1)), SECOND);
    return () => clearInterval(ticking);
  }, []);
  return (
    <Text size="lg">
      {countdown<ReactNode>({
        seconds,
        timer: (left) => (
          <strong
            key="timer"
            role="timer"
            style={{ fontVariantNumeric: 'tabular-nums', whiteSpace: 'nowrap' }}
          >
            {left}
          </strong>
        ),
      })}
    </Text>
  );
}
