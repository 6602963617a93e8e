import { useEffect, useState } from 'react';
import { Button } from '../layout/button.tsx';
import { Dialog } from '../layout/dialog.tsx';
import classes from './idle-reset.module.css';
import { useIdleTimer, WARNING_SECONDS } from './use-idle-timer.ts';

interface IdleResetProps {
  onReset: () => void;
  /** Warns from the edge of the screen, for someone who is reading or listening. */
  discreet?: boolean;
}

export function IdleReset({ onReset, discreet }: IdleResetProps) {
  if (!useIdleTimer(onReset)) return null;

  // It needs no handler: any tap is activity, which ends the warning.
  const stay = <Button variant="primary">I’m still here</Button>;
  return discreet ? (
    <div className={classes.banner} role="alert">
      <Countdown />
      {stay}
    </div>
  ) : (
    <Dialog title="Are you still there?">
      <Countdown />
      {stay}
      <Button onClick={onReset}>Clear it now</Button>
    </Dialog>
  );
}

function Countdown() {
  const [seconds, setSeconds] = useState(WARNING_SECONDS);
  useEffect(() => {
    const ticking = setInterval(() => setSeconds((left) => Math.max(1, left - 1)), 1000);
    return () => clearInterval(ticking);
  }, []);
  return (
    <p className={classes.countdown}>
      For your privacy, this screen clears in{' '}
      <strong role="timer">{seconds === 1 ? '1 second' : `${seconds} seconds`}</strong>.
    </p>
  );
}
