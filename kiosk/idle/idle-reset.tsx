import { Button } from '@mantine/core';
import { useEffect, useState } from 'react';
import { Dialog } from '../../app/ui/dialog.tsx';
import { SECOND } from '../../server/contract/time.ts';
import classes from './idle-reset.module.css';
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
    <div className={classes.banner} role="alert">
      <Countdown />
      {stay}
    </div>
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
    <p className={classes.countdown}>
      For your privacy, this screen clears in{' '}
      <strong role="timer">{seconds === 1 ? '1 second' : `${seconds} seconds`}</strong>.
    </p>
  );
}
