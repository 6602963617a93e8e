import { useEffect, useEffectEvent, useState } from 'react';
import { MINUTE, SECOND } from '../../server/contract/time.ts';

export const WARNING_SECONDS = 30;
const IDLE_MS = MINUTE;
/** The page hears nothing while someone looks for a file in the system's picker. */
const FILE_PICKER_IDLE_MS = 3 * MINUTE;

/** Not `pointerdown`: if the warning closed under a finger, the tap would hit what is behind it. */
const ACTIVITY = ['click', 'keyup', 'input', 'cancel', 'touchmove', 'wheel'] as const;

const opensFilePicker = ({ type, target }: Event) =>
  type === 'click' && target instanceof HTMLInputElement && target.type === 'file';

/** Calls `onIdle` after a minute with no activity. Returns whether the warning is due. */
export function useIdleTimer(onIdle: () => void): boolean {
  const [warning, setWarning] = useState(false);
  const expire = useEffectEvent(onIdle);

  useEffect(() => {
    let timers: number[] = [];
    let deadline = Infinity;
    const stop = () => {
      timers.forEach(clearTimeout);
      setWarning(false);
    };
    const restart = (event?: Event) => {
      const allowed = event && opensFilePicker(event) ? FILE_PICKER_IDLE_MS : IDLE_MS;
      stop();
      deadline = Date.now() + allowed;
      timers = [
        window.setTimeout(() => setWarning(true), allowed - WARNING_SECONDS * SECOND),
        window.setTimeout(() => expire(), allowed),
      ];
    };
    // Timers stand still while a tablet sleeps, and whoever wakes it may be someone else.
    const catchUp = () => {
      if (Date.now() >= deadline) expire();
    };

    const listening = new AbortController();
    const options = { passive: true, signal: listening.signal };
    for (const type of ACTIVITY) document.addEventListener(type, restart, options);
    document.addEventListener('visibilitychange', catchUp, options);
    restart();
    return () => {
      listening.abort();
      stop();
    };
  }, []);

  return warning;
}
