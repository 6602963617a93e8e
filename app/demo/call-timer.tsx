import { useEffect, useState } from 'react';
import { SECOND } from '../../server/contract/time.ts';
import classes from './demo-card.module.css';

/** Counts from when it mounts. */
export function CallTimer({ limitSeconds }: { limitSeconds: number }) {
  const [seconds, setSeconds] = useState(0);

  useEffect(() => {
    const start = performance.now();
    const ticker = setInterval(() => {
      setSeconds(Math.round((performance.now() - start) / SECOND));
    }, SECOND);
    return () => clearInterval(ticker);
  }, []);

  return (
    <span className={classes.badge} role="timer">
      {asClock(Math.min(seconds, limitSeconds))} / {asClock(limitSeconds)}
    </span>
  );
}

function asClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
